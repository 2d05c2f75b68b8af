// Projects in localStorage, each under a key of its own, so that tabs with different projects never write over each other.
import * as v from "valibot";
import { keysStartingWith, readItem, writeItem } from "../../host/storage/local-storage.ts";
import { EMPTY_FILE, type Project, type ProjectFile, projectOf, withoutEnding } from "../project.ts";

/** The one draft of `draft/1` was under this key, and stays there as a project. The others add a colon and an id. */
const FIRST_KEY = "workshop";
const FORMAT = "draft/2";

export interface StoredProject {
  readonly key: string;
  readonly project: Project;
  /** When it was last opened or changed, in milliseconds since 1970. */
  readonly usedAt: number;
  /** It is damaged or in a later format, so its one file is the stored text itself. */
  readonly isUnreadable: boolean;
}

const bytesSchema = v.pipe(
  v.string(),
  v.base64(),
  v.transform((text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))),
);

export const fileSchema = v.pipe(
  v.union([v.object({ name: v.string(), text: v.string() }), v.object({ name: v.string(), bytes: bytesSchema })]),
  v.transform((file): ProjectFile => ({ name: file.name, source: "text" in file ? file.text : file.bytes })),
);

const projectSchema = v.object({
  format: v.literal(FORMAT),
  name: v.string(),
  files: v.pipe(v.array(fileSchema), v.minLength(1)),
  open: v.number(),
  isUntouched: v.boolean(),
  usedAt: v.number(),
});

const firstFormatSchema = v.looseObject({ format: v.literal("draft/1"), name: v.string() });

/** A draft was one file. Even one that was never edited is kept, since it may be a file that the author opened. */
function migrated(stored: unknown): unknown {
  if (!v.is(firstFormatSchema, stored)) return stored;
  const name = stored.name.trim() || EMPTY_FILE.name;
  return {
    format: FORMAT,
    name: withoutEnding(name),
    files: [{ ...stored, name }],
    open: 0,
    isUntouched: false,
    usedAt: 0,
  };
}

/** Gives nothing for text that is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function fileToJson({ name, source }: ProjectFile): object {
  if (typeof source === "string") return { name, text: source };
  return { name, bytes: btoa(Array.from(source, (byte) => String.fromCharCode(byte)).join("")) };
}

export function parseProject(key: string, text: string): StoredProject {
  const { success, output } = v.safeParse(projectSchema, migrated(parsedJson(text)));
  if (!success) {
    return { key, project: projectOf([{ name: "unreadable-draft.txt", source: text }]), usedAt: 0, isUnreadable: true };
  }
  const { name, files, open, isUntouched, usedAt } = output;
  return { key, project: { name, files, open: files[open] ? open : 0, isUntouched }, usedAt, isUnreadable: false };
}

/** The one that was used last comes first. */
export function storedProjects(): StoredProject[] {
  const projects = [FIRST_KEY, ...keysStartingWith(`${FIRST_KEY}:`)].flatMap((key) => {
    const text = readItem(key);
    return text === undefined ? [] : [parseProject(key, text)];
  });
  return projects.sort((a, b) => b.usedAt - a.usedAt);
}

export function freshKey(): string {
  return `${FIRST_KEY}:${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

/** May throw a `StorageFault`. */
export function storeProject(key: string, project: Project): void {
  writeItem(
    key,
    JSON.stringify({ format: FORMAT, ...project, files: project.files.map(fileToJson), usedAt: Date.now() }),
  );
}
