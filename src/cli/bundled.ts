// Boards and stories that come with the program, and are named in place of a path.
import { existsSync } from "node:fs";
import { bundledTexts } from "#bundled";
import { listed } from "../kit/english.ts";
import { didYouMean } from "../kit/suggest.ts";
import type { TextFile } from "../kit/text-file.ts";
import { FileFailure } from "./failure.ts";
import { isFolder, readText } from "./files.ts";

/** The files of one folder of content/, each by its bare name. A number before a name only sets the order. */
export function bundledFiles(folder: "maze" | "story"): TextFile[] {
  return Object.entries(bundledTexts).flatMap(([path, text]) =>
    path.startsWith(`${folder}/`) ? { name: path.replace(/^\w+\/(?:\d+-)?|\.\w+$/g, ""), text } : [],
  );
}

/** A file comes before a bundled one of the same name. */
export function bundledUnlessFile(name: string, among: readonly TextFile[]): TextFile | undefined {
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
