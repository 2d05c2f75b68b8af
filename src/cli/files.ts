// Reading and writing files, with failures that say what to do about them.

import {
  type BigIntStats,
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { formatProblem, type Problem, type Reading } from "../kit/problems.ts";
import { decodeCharacters, decodeText, MOST_FILE_BYTES, type TextFile } from "../kit/text-file.ts";
import { LARGEST_STORED } from "../runs/storage/storage.ts";
import { systemFault, writeWhole } from "../terminal/disk/disk.ts";
import { EXIT, Failure, FileFailure } from "./failure.ts";

/** Runs a file operation, and turns a system error into a `FileFailure` with a suggestion. */
export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const fault = systemFault(error);
    throw fault ? new FileFailure(path, ...fault) : error;
  }
}

/** Every file that has been read, by `identityOf`. */
const sources = new Set<string | undefined>();

/** What all the names and links of one file share. Only a regular file has it, since only those can be destroyed. */
function identityOf(stats: BigIntStats): string | undefined {
  // Some network drives number every file 0.
  return stats.isFile() && stats.ino !== 0n ? `${stats.dev}:${stats.ino}` : undefined;
}

function identityAt(path: string): string | undefined {
  return existsSync(path) ? identityOf(statSync(path, { bigint: true })) : undefined;
}

/** Whether this command has read the file, or has it as its standard input. */
export function isSource(path: string): boolean {
  const identity = identityAt(path);
  return identity !== undefined && (sources.has(identity) || identity === identityOf(fstatSync(0, { bigint: true })));
}

/** A path with the links in it followed, as far as it exists. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return onFile(path, () => realpathSync(whole));
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}

export function isSameFile(a: string, b: string): boolean {
  return realPath(a) === realPath(b) || (identityAt(a) !== undefined && identityAt(a) === identityAt(b));
}

export function readBytes(path: string, limit = MOST_FILE_BYTES): Uint8Array {
  return onFile(path, () => {
    const descriptor = openSync(path, "r");
    try {
      // A pipe or a device reports no size, so the limit is kept while reading, too.
      const stats = fstatSync(descriptor);
      const tooLarge = new FileFailure(
        path,
        `the file is over the limit of ${limit >> 20} MB`,
        "check that it is the one you meant",
      );
      if (stats.size > limit) throw tooLarge;
      sources.add(identityOf(fstatSync(descriptor, { bigint: true })));
      const buffer = Buffer.allocUnsafe((stats.size || limit) + 1);
      let length = 0;
      for (let read = 1; read > 0 && length < buffer.length; length += read) {
        read = readSync(descriptor, buffer, length, buffer.length - length, null);
      }
      if (length <= limit) return new Uint8Array(buffer.subarray(0, length));
      throw tooLarge;
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readText(path: string): TextFile {
  return { name: path, text: decodeText(readBytes(path)) };
}

/** Reads a save or a replay, which has a higher size limit than content has. */
export function readStoredFile(path: string): string {
  return decodeCharacters(readBytes(path, LARGEST_STORED));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Not even `force` lets an output replace a file that has been read. */
export function refuseToReplace(path: string, force: boolean | undefined): void {
  if (isSource(path)) {
    throw new FileFailure(
      path,
      "the output would be written over its own source",
      "choose another name",
      EXIT.badUsage,
    );
  }
  if (!force && existsSync(path)) {
    throw new FileFailure(
      path,
      "the file exists already",
      "choose another name, or add --force to replace it",
      EXIT.badUsage,
    );
  }
}

/** Writes a whole file or none of it. One that exists is left alone unless `force` is set. */
export function writeOutput(path: string, data: string | Uint8Array, force: boolean | undefined): void {
  refuseToReplace(path, force);
  onFile(path, () => writeWhole(path, data));
}

let silent = false;

/** Runs `read` with the printing of problems turned off. */
export async function withoutPrintingProblems<T>(read: () => Promise<T>): Promise<T> {
  silent = true;
  try {
    return await read();
  } finally {
    silent = false;
  }
}

export function printProblems(path: string, problems: readonly Problem[]): void {
  if (silent) return;
  for (const problem of problems) console.error(formatProblem(problem.file || path, problem));
}

/** Prints a reading's problems and returns its content. With no content, it ends the program. */
export function contentOf<Content>(path: string, { content, problems }: Reading<Content>): Content {
  printProblems(path, problems);
  if (content === undefined) throw new Failure("", EXIT.badFile);
  return content;
}
