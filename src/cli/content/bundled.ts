// Boards and stories that come with the program, and are named in place of a path.
import { existsSync } from "node:fs";
import { listed } from "../../kit/english.ts";
import { didYouMean } from "../../kit/suggest.ts";
import type { TextFile } from "../../kit/text-file.ts";
import { FileFailure } from "../failure.ts";
import { isFolder, readText } from "../files.ts";

/** The bundled entry of that name, unless a file has the same name. */
export function bundledUnlessFile<T extends { name: string }>(name: string, among: readonly T[]): T | undefined {
  return existsSync(name) && !isFolder(name) ? undefined : among.find((file) => file.name === name.toLowerCase());
}

export function fileOrBundled(name: string, among: readonly TextFile[], noun: string): TextFile {
  const bundled = bundledUnlessFile(name, among);
  if (bundled || existsSync(name) || /[./\\]/.test(name)) return bundled ?? readText(name);
  const names = among.map((file) => file.name);
  throw new FileFailure(
    name,
    `there is no such file or bundled ${noun}`,
    didYouMean(name, names, `give a path, or ${listed(names, "or")}`),
  );
}
