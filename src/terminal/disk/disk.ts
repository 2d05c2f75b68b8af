// Writing to a disk that may be full, read-only, or about to lose power.
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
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
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.draft`;
  try {
    const fill = (descriptor: number): void => {
      writeFileSync(descriptor, data);
      fsyncSync(descriptor);
    };
    withOpen(draft, "w", fill, old?.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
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
