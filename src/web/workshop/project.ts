// A project is the files that make one game, under a name. It is plain data, and is replaced, never changed.
import { sum } from "../../kit/numbers.ts";
import { oneLine } from "../../kit/text.ts";
import { MOST_FILE_BYTES } from "../../kit/text-file.ts";
import { StorageFault } from "../../runs/storage/storage.ts";

export interface ProjectFile {
  /** No two files of a project share one. It may have folders in it, as `rooms/cellar.yaml` does. */
  readonly name: string;
  /** Bytes for an RLG327 dungeon file, and text for everything else. */
  readonly source: string | Uint8Array<ArrayBuffer>;
}

export interface Project {
  readonly name: string;
  /** There is always at least one. */
  readonly files: readonly ProjectFile[];
  /** The index of the file that is in the editor. */
  readonly open: number;
  /** A starter or an example, exactly as it comes. It is not kept once the author goes on to something else. */
  readonly isUntouched: boolean;
}

export const LONGEST_NAME = 100;
const MOST_FILES = 500;

export const EMPTY_FILE: ProjectFile = { name: "untitled.txt", source: "" };

/** Only a known ending is taken off, so that "Chapter 1.2" keeps its number. */
export function withoutEnding(fileName: string): string {
  return fileName.replace(/(?<=.)\.(?:ya?ml|json|txt|text|rlg327|zip|html?)$/i, "");
}

/** A name on one line, with no way out of the project's folder. */
export function cleanFileName(typed: string): string {
  const parts = oneLine(typed).normalize("NFC").split(/[/\\]/);
  const kept = parts.map((part) => part.trim()).filter((part) => !/^\.*$/.test(part));
  return kept.join("/").slice(-LONGEST_NAME) || EMPTY_FILE.name;
}

/** The name, or if it is taken, the name with a number: "cave 2.yaml". Some disks ignore letter case, so this does. */
export function freeName(name: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  const stem = withoutEnding(name);
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${stem} ${number}${name.slice(stem.length)}`;
  return free;
}

export function projectOf(files: readonly ProjectFile[], name = withoutEnding(files[0]!.name)): Project {
  return { name, files, open: 0, isUntouched: false };
}

export function exampleProject(files: readonly ProjectFile[], name?: string): Project {
  return { ...projectOf(files, name), isUntouched: true };
}

export function isBlankFile({ source }: ProjectFile): boolean {
  return typeof source === "string" && source.trim() === "";
}

export function isBlank({ files }: Project): boolean {
  return files.every(isBlankFile);
}

export function sizeOf(files: readonly ProjectFile[]): number {
  return sum(files.map(({ source }) => source.length));
}

/** Throws a `StorageFault` that names `place`, if the files are too many or too large for one project. */
export function checkLimits(place: string, count: number, size: number): void {
  if (count <= MOST_FILES && size <= MOST_FILE_BYTES) return;
  const limit = count > MOST_FILES ? `${MOST_FILES} files` : `${MOST_FILE_BYTES >> 20} MB`;
  throw new StorageFault(place, `the project would be over the limit of ${limit}`, "open only the game's own files");
}

/** The project with these files added, each in place of any of its name. The first of them is then open. */
export function withFiles(project: Project, added: readonly ProjectFile[]): Project {
  const byName = new Map([...project.files, ...added].map((file) => [file.name, file]));
  const files = [...byName.values()];
  checkLimits(added[0]!.name, files.length, sizeOf(files));
  return { ...project, files, open: files.indexOf(byName.get(added[0]!.name)!), isUntouched: false };
}
