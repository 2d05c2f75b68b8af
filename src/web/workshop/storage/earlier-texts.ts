// Texts that were replaced, emptied or deleted, kept so that they can be brought back.
import * as v from "valibot";
import { faultOf } from "../../../runs/storage/storage.ts";
import { readItem, writeItem } from "../../host/storage/local-storage.ts";
import { isBlankFile, type ProjectFile, sizeOf } from "../project.ts";
import { fileSchema, fileToJson, parsedJson } from "./stored-project.ts";

const KEY = "workshop-earlier";
const FORMAT = "earlier/1";

const MOST_EARLIER_TEXTS = 30;
/** A fifth of what localStorage holds, so that old texts cannot crowd out the present ones. */
const MOST_STORED_CHARACTERS = 1_000_000;

const entrySchema = v.object({
  /** The key and the name of the project that it was in. */
  key: v.string(),
  project: v.string(),
  files: v.pipe(v.array(fileSchema), v.minLength(1)),
  why: v.picklist(["replaced", "erased", "removed", "deleted"]),
  /** In milliseconds since 1970. */
  at: v.number(),
});

export type EarlierText = Omit<v.InferOutput<typeof entrySchema>, "files"> & { readonly files: readonly ProjectFile[] };

const listSchema = v.object({ format: v.literal(FORMAT), entries: v.array(entrySchema) });

export class EarlierTexts {
  /** Those that storage has no room for. They last until the page is closed. */
  private unstored: readonly EarlierText[] = [];

  /** The latest first. */
  list(): EarlierText[] {
    const { success, output } = v.safeParse(listSchema, parsedJson(readItem(KEY) ?? ""));
    const all = [...this.unstored, ...(success ? output.entries : [])];
    return all.sort((a, b) => b.at - a.at).slice(0, MOST_EARLIER_TEXTS);
  }

  add(text: Omit<EarlierText, "at">): void {
    if (text.files.every(isBlankFile)) return;
    const isSame = ({ key, files }: EarlierText): boolean =>
      key === text.key &&
      files.length === text.files.length &&
      files.every(({ source }, at) => source === text.files[at]!.source);
    const all = [{ ...text, at: Date.now() }, ...this.list().filter((other) => !isSame(other))].slice(
      0,
      MOST_EARLIER_TEXTS,
    );
    const fitting: EarlierText[] = [];
    let room = MOST_STORED_CHARACTERS;
    for (const entry of all) {
      if (sizeOf(entry.files) > room) continue;
      room -= sizeOf(entry.files);
      fitting.push(entry);
    }
    const entries = fitting.map((entry) => ({ ...entry, files: entry.files.map(fileToJson) }));
    const fault = faultOf(() => writeItem(KEY, JSON.stringify({ format: FORMAT, entries })));
    this.unstored = fault ? [all[0]!, ...this.unstored] : all.filter((entry) => !fitting.includes(entry));
  }
}
