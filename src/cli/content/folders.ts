// Tells a folder that is one work, in several files, from a folder of separate ones, such as a class's.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { declaredFormat } from "../../kit/file-kind.ts";
import { FileFailure } from "../failure.ts";
import { onFile } from "../files.ts";

/** A folder's files and the folders inside it, by path. */
interface Folder {
  readonly path: string;
  readonly files: readonly string[];
  readonly folders: readonly Folder[];
}

/** What a quick look at a file shows. */
export interface FileSummary {
  /** Undefined if it is of no known kind. */
  readonly kind: string | undefined;
  readonly hasFormat: boolean;
  /** What it gives that one work can give only once: "title", "levels", or an entry such as "monsters rat". */
  readonly gives: ReadonlySet<string>;
}

type Summarise = (path: string) => FileSummary;

/** The kinds whose folder can be one work. */
const WHOLES = ["pack", "story"];

const MOST_ENTRIES = 5000;

export function readFolder(root: string): Folder {
  let entries = 0;
  function read(path: string): Folder {
    const all = onFile(path, () => readdirSync(path, { withFileTypes: true }));
    entries += all.length;
    if (entries > MOST_ENTRIES)
      throw new FileFailure(root, `the folder holds more than ${MOST_ENTRIES} files`, "name a folder further in");
    // Editors and macOS leave hidden copies beside the real files.
    const shown = all.filter(({ name }) => !name.startsWith(".") && name !== "__MACOSX");
    const paths = (areFolders: boolean): string[] =>
      shown.filter((entry) => entry.isDirectory() === areFolders).map(({ name }) => join(path, name));
    return { path, files: paths(false).filter(isReadable), folders: paths(true).map(read) };
  }
  return read(root);
}

/** Reading a pipe would wait for ever. A broken link is kept, so that it is reported. */
function isReadable(path: string): boolean {
  return onFile(path, () => statSync(path, { throwIfNoEntry: false }))?.isFile() ?? true;
}

export function filesUnder({ files, folders }: Folder): string[] {
  return [...files, ...folders.flatMap(filesUnder)];
}

export function isYamlName(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** This reads lines, not YAML, so that it holds for a file with faults too. */
export function summaryOf(text: string, kind: string | undefined): FileSummary {
  const gives = new Set<string>();
  let section = "";
  let entryIndent: string | undefined;
  for (const [, indent, key] of text.matchAll(/^([ \t]*)([\w-]+):/gm)) {
    if (indent === "") {
      [section, entryIndent] = [key!.toLowerCase(), undefined];
      if (["title", "hero", "levels"].includes(section)) gives.add(section);
    } else {
      entryIndent ??= indent;
      if (indent === entryIndent && section !== "remove") gives.add(`${section} ${key}`);
    }
  }
  return { kind, hasFormat: declaredFormat(text) !== undefined, gives };
}

/**
 * Whether files are separate works. Two titles say so. Anything else that is given twice may be a slip in one work,
 * unless every file also starts as a whole one does, with its format.
 */
function areRivals(files: readonly FileSummary[]): boolean {
  const given = files.flatMap(({ gives }) => [...gives]);
  if (given.filter((name) => name === "title").length > 1) return true;
  return files.every(({ hasFormat }) => hasFormat) && new Set(given).size < given.length;
}

/** The kind of the one work that a folder holds, if it holds one. Notes and pictures may lie beside its parts. */
export function kindOfWhole(folder: Folder, summarise: Summarise): string | undefined {
  const paths = filesUnder(folder);
  const parts = paths.filter(isYamlName).map(summarise);
  if (parts.length === 0 || areRivals(parts)) return undefined;
  const others = paths.filter((path) => !isYamlName(path) && summarise(path).kind !== undefined);
  if (others.length > parts.length) return undefined;
  return WHOLES.find((whole) => parts.every(({ kind }) => kind === whole || kind === undefined));
}

/** The paths of a folder's separate works: its files, and the folders in it that are one work each. */
export function worksIn({ files, folders }: Folder, summarise: Summarise): string[] {
  const inside = folders.flatMap((folder) =>
    kindOfWhole(folder, summarise) ? folder.path : worksIn(folder, summarise),
  );
  return [...files, ...inside].sort(new Intl.Collator("en", { numeric: true }).compare);
}
