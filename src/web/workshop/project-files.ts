// How a project's files come in and go out: one by one, in a folder, or in a zip.
import { strToU8, unzipSync, zipSync } from "fflate";
import { bundled } from "#bundled";
import { fileKinds, kindOf } from "../../games/kinds.ts";
import { decodeCharacters, decodeText, MOST_FILE_BYTES } from "../../kit/text-file.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { bytesOf } from "../host/files.ts";
import { checkLimits, cleanFileName, freeName, type Project, type ProjectFile, withoutEnding } from "./project.ts";

/** A file that was chosen or dropped, with its path inside any folder that it came in. */
export interface ChosenFile {
  readonly path: string;
  readonly file: File;
}

export interface OpenedFiles {
  /** The name of the folder or the zip that held them all, if one did. */
  readonly folder: string | undefined;
  readonly files: readonly ProjectFile[];
  /** The names of files that are neither text nor a dungeon. */
  readonly leftOut: readonly string[];
}

interface RawFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Editors and macOS leave hidden copies beside the real files. */
function isHidden(path: string): boolean {
  return /(?:^|\/)(?:\.[^./]|__MACOSX\/)/.test(path);
}

function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

function unzipped({ path, bytes }: RawFile): RawFile[] {
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (name.endsWith("/") || isHidden(name)) return false;
    size += originalSize;
    checkLimits(path, ++count, size);
    return true;
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([name, inside]) => ({ path: name, bytes: inside }));
  } catch (error) {
    if (error instanceof StorageFault) throw error;
    throw new StorageFault(
      path,
      "the zip is damaged, or of a kind that cannot be read",
      "unzip it, and open its files",
    );
  }
}

function sourceOf({ path, bytes }: RawFile): ProjectFile["source"] | undefined {
  const text = decodeText(bytes);
  const kind = kindOf({ name: path, text, bytes }, fileKinds(bundled));
  if (kind?.name === "rlg327-dungeon") return new Uint8Array(bytes);
  return !kind && decodeCharacters(bytes).includes("\0") ? undefined : text;
}

/** Throws a `StorageFault` if they are over a limit, or if none can be used. */
export async function readChosenFiles(chosen: readonly ChosenFile[], place: string): Promise<OpenedFiles> {
  const raw: RawFile[] = [];
  let size = 0;
  for (const { path, file } of chosen) {
    const read = { path, bytes: await bytesOf(file, MOST_FILE_BYTES) };
    for (const each of isZip(read.bytes) ? unzipped(read) : [read]) {
      size += each.bytes.length;
      checkLimits(path, raw.push(each), size);
    }
  }
  const top = /^[^/]+\//.exec(raw[0]?.path ?? "")?.[0];
  const prefix = top && raw.every(({ path }) => path.startsWith(top)) ? top : "";
  const files: ProjectFile[] = [];
  const leftOut: string[] = [];
  for (const each of raw.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const [name, source] = [cleanFileName(each.path.slice(prefix.length)), sourceOf(each)];
    if (source === undefined) leftOut.push(name);
    else files.push({ name: freeName(name, files), source });
  }
  if (files.length === 0 && leftOut.length === 0)
    throw new StorageFault(place, "there are no files", "check that it is the one you meant");
  if (files.length === 0) {
    throw new StorageFault(
      leftOut[0]!,
      "it is neither text nor an RLG327 dungeon",
      "save it as plain text, and open that",
    );
  }
  const zip = chosen.length === 1 && files.length > 1 ? withoutEnding(place) : undefined;
  return { folder: prefix ? cleanFileName(prefix) : zip, files, leftOut };
}

/** The files of a drop, with all that is in any folder. `entries` must have been taken while the drop was handled. */
export async function droppedFiles(entries: readonly FileSystemEntry[]): Promise<ChosenFile[]> {
  const chosen: ChosenFile[] = [];
  const waiting = [...entries];
  for (const entry of waiting) {
    const path = entry.fullPath.slice(1);
    const unreadable = new StorageFault(path, "the browser will not read it", "choose its files with Open, or zip it");
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, () => fail(unreadable)),
      );
      chosen.push({ path, file });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readMore = (): Promise<FileSystemEntry[]> =>
      new Promise((done, fail) => reader.readEntries(done, () => fail(unreadable)));
    for (let inside = await readMore(); inside.length > 0; inside = await readMore()) {
      checkLimits(path, waiting.push(...inside.filter(({ name }) => !isHidden(name))), 0);
    }
  }
  return chosen;
}

/** Windows allows none of these characters in a name. */
function forDisk(name: string): string {
  return cleanFileName(name).replace(/[:*?"<>|]/g, "-");
}

/** A project's name, as the name of a download or of a folder. */
export function downloadName({ name }: Project): string {
  return withoutEnding(forDisk(name.replaceAll(/[/\\]/g, "-")));
}

/** The project as one file: its only file, or a zip of a folder that the command can read as it is. */
export function wholeSource(project: Project): ProjectFile {
  if (project.files.length === 1) return project.files[0]!;
  const folder = downloadName(project);
  const files: ProjectFile[] = [];
  for (const { name, source } of project.files) files.push({ name: freeName(forDisk(name), files), source });
  const entries = files.map(({ name, source }) => [
    `${folder}/${name}`,
    typeof source === "string" ? strToU8(source) : source,
  ]);
  return { name: `${folder}.zip`, source: new Uint8Array(zipSync(Object.fromEntries(entries))) };
}
