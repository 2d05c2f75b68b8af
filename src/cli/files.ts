// Reading and writing files, with failures that say what to do about them.
import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { formatProblem, type Problem, type Reading } from "../kit/problems.ts";
import { decodeText, MOST_FILE_BYTES, type TextFile } from "../kit/text-file.ts";
import { EXIT, Failure, FileFailure } from "./failure.ts";

const SYSTEM_FAULTS: Readonly<Record<string, [string, string]>> = {
  ENOENT: ["there is no such file", "check the path"],
  ENOTDIR: ["part of the path is not a folder", "check the path"],
  EEXIST: ["part of the path is not a folder", "check the path"],
  EISDIR: ["this is a folder", "name a file instead"],
  EACCES: ["permission is denied", "check who may read and write it"],
  EPERM: ["permission is denied", "check who may read and write it"],
  EROFS: ["the disk is read-only", "choose another place"],
  ENOSPC: ["the disk is full", "free some space and try again"],
};

/** Runs a file operation, and words any fault of the system's. */
export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new FileFailure(
      path,
      ...(SYSTEM_FAULTS[code] ?? [`the system refused it (${code})`, "check the path and the disk"]),
    );
  }
}

export function readBytes(path: string): Uint8Array {
  return onFile(path, () => {
    const descriptor = openSync(path, "r");
    try {
      // A pipe or a device reports no size, so the limit is kept while reading, too.
      const stats = fstatSync(descriptor);
      const buffer = Buffer.allocUnsafe((stats.size > 0 ? Math.min(stats.size, MOST_FILE_BYTES) : MOST_FILE_BYTES) + 1);
      let length = 0;
      for (let read = 1; read > 0 && length < buffer.length; length += read) {
        read = readSync(descriptor, buffer, length, buffer.length - length, null);
      }
      if (length <= MOST_FILE_BYTES) return Uint8Array.from(buffer.subarray(0, length));
      throw new FileFailure(
        path,
        `the file is over the limit of ${MOST_FILE_BYTES >> 20} MB`,
        "check that it is the one you meant",
      );
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readText(path: string): TextFile {
  return { name: path, text: decodeText(readBytes(path)) };
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function refuseToReplace(path: string, force: boolean | undefined): void {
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
export async function writeOutput(path: string, data: string | Uint8Array, force: boolean | undefined): Promise<void> {
  refuseToReplace(path, force);
  const { default: writeFileAtomic } = await import("write-file-atomic");
  onFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    // Renaming over a device or a pipe would replace it instead of writing to it.
    if (existsSync(path) && !statSync(path).isFile()) writeFileSync(path, data);
    else writeFileAtomic.sync(path, Buffer.from(data));
  });
}

export function printProblems(path: string, problems: readonly Problem[]): void {
  for (const problem of problems) console.error(formatProblem(problem.file ?? path, problem));
}

/** Prints a reading's problems, and goes on if it has content. */
export function contentOf<Content>(path: string, { content, problems }: Reading<Content>): Content {
  printProblems(path, problems);
  if (content === undefined) throw new Failure("", EXIT.badFile);
  return content;
}
