// Writing to a disk that may be full, read-only, or about to lose power.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";

const SYSTEM_FAULTS: Readonly<Record<string, [string, string]>> = {
  ENOENT: ["there is no such file", "check the path"],
  ENOTDIR: ["part of the path is not a folder", "check the path"],
  EEXIST: ["part of the path is not a folder", "check the path"],
  EISDIR: ["this is a folder", "name a file instead"],
  EACCES: ["permission is denied", "check who may read and write it"],
  EPERM: ["permission is denied", "check who may read and write it"],
  EROFS: ["the disk is read-only", "choose another place"],
  ENOSPC: ["the disk is full", "free some space"],
  EDQUOT: ["your share of the disk is full", "free some space"],
  EBUSY: ["another program is using it", "close that program"],
  EFBIG: ["the file would be larger than the system allows", "raise that limit"],
};

/** The message and the suggestion for a system error. Returns undefined for any other error. */
export function systemFault(error: unknown): [what: string, suggestion: string] | undefined {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) return undefined;
  return SYSTEM_FAULTS[code] ?? [`the system refused it (${code})`, "check the path and the disk"];
}

/**
 * Makes a folder and its parents. Node's `recursive` option loops for ever where mkdir keeps failing with ENOENT, as
 * under /proc.
 */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another process may have got there first.
    if (!existsSync(path)) throw error;
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

const RETRY_WAITS_MS = [5, 10, 20, 40, 80, 160, 320];
const BUSY_CODES = ["EPERM", "EBUSY", ...(process.platform === "win32" ? ["EACCES"] : [])];

/** Windows refuses to rename or remove a file while another program, such as a virus scanner, has it open. */
function retryWhileBusy(operation: () => void): void {
  for (const wait of RETRY_WAITS_MS) {
    try {
      operation();
      return;
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      sleep(wait);
    }
  }
  operation();
}

export function renameFile(path: string, to: string): void {
  retryWhileBusy(() => renameSync(path, to));
}

/** Removes a file if it is there. `rmSync` is not used: on Windows, Node 23 to 24.13 fail on a path that is not ASCII. */
export function removeFile(path: string): void {
  try {
    retryWhileBusy(() => unlinkSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

function draftOf(path: string): string {
  return `${path}.${process.pid}.draft`;
}

function withOpen(path: string, flags: string, use: (descriptor: number) => void, mode?: number): void {
  const descriptor = openSync(path, flags, mode);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes all of a file or none of it. The write-file-atomic package is not used, because it takes a write that a full
 * disk has cut short for a whole one.
 */
export function writeWhole(path: string, data: string | Uint8Array): void {
  makeFolder(dirname(path));
  const old = statSync(path, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would replace it instead of writing to it.
  if (old && !old.isFile()) {
    writeFileSync(path, data);
    return;
  }
  const target = realPathOf(path);
  const draft = draftOf(target);
  try {
    const fill = (descriptor: number): void => {
      writeFileSync(descriptor, data);
      fsyncSync(descriptor);
    };
    withOpen(draft, "w", fill, old?.mode);
    renameFile(draft, target);
  } finally {
    removeFile(draft);
  }
}

/** Throws the error that writing to a path would meet, short of a full disk. It changes no file. */
export function checkWritable(path: string): void {
  makeFolder(dirname(path));
  const old = statSync(path, { throwIfNoEntry: path === "" });
  // Opening a folder fails as it should, but opening a pipe would wait for its reader.
  if (old?.isDirectory()) withOpen(path, "r+", () => {});
  if (old) accessSync(path, constants.W_OK);
  if (old && !old.isFile()) return;
  const draft = draftOf(realPathOf(path));
  withOpen(draft, "w", () => {});
  removeFile(draft);
}

/** Replaces the end of an ASCII file in place. Whatever interrupts that, nothing before the ending is touched. */
export function replaceEnding(path: string, ending: string, text: string): void {
  withOpen(path, "r+", (descriptor) => {
    const start = fstatSync(descriptor).size - ending.length;
    try {
      // A full disk cuts a write short with no error. Only the next write throws.
      for (let done = 0; done < text.length; ) done += writeSync(descriptor, text.slice(done), start + done);
    } catch (error) {
      ftruncateSync(descriptor, start + ending.length);
      writeSync(descriptor, ending, start);
      throw error;
    }
  });
}
