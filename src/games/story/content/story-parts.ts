// Reads a story that is written in several files, and joins them as if they had been one.
import * as v from "valibot";
import { quoted } from "../../../kit/english.ts";
import type { Problems } from "../../../kit/problems.ts";
import type { TextFile } from "../../../kit/text-file.ts";
import { readDocument, type YamlDocument } from "../../../kit/yaml-document.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { type StoryData, storyFileSchema } from "./schema.ts";

type Part = YamlDocument<Record<string, unknown>>;

/** Where a field, or one entry of it, was written. */
interface Origin {
  readonly part: Part;
  readonly path: Path;
}

const REQUIRED = ["format", "title", "start", "rooms", "endings"];

/** The fields whose lists are joined, in the order of the files. The other lists are given once, as text is. */
const JOINED_LISTS = ["actions", "rules", "each_turn"];

const MOST_ENTRIES = 5000;

export function readParts(files: readonly TextFile[], problems: Problems): YamlDocument<StoryData> | undefined {
  const parts = files.map((file) => readDocument(v.partial(storyFileSchema), file, problems));
  if (problems.errorCount > 0) return undefined;
  const joined = new JoinedParts(problems);
  for (const part of parts) joined.add(part!);

  const firstLine = parts[0]!.placeOf([]);
  for (const key of REQUIRED.filter((each) => !(each in joined.data)))
    problems.error(firstLine, `${quoted(key)} is missing from every file of the story`, "add it to one");
  if (problems.errorCount > 0) return undefined;
  const placeOf = ([key, entry, ...rest]: Path): ReturnType<Part["placeOf"]> => {
    const ofEntry = joined.origins.get(`${key} ${entry}`);
    if (ofEntry) return ofEntry.part.placeOf([...ofEntry.path, ...rest]);
    return (
      joined.origins.get(String(key))?.part.placeOf([key!, ...(entry === undefined ? [] : [entry]), ...rest]) ??
      firstLine
    );
  };
  return { data: joined.data as StoryData, value: joined.value, placeOf };
}

class JoinedParts {
  readonly data: Record<string, unknown> = {};
  readonly value: Record<string, unknown> = {};
  /** By field, and by field and entry. */
  readonly origins = new Map<string, Origin>();

  constructor(private readonly problems: Problems) {}

  add(part: Part): void {
    for (const [key, data] of Object.entries(part.data)) {
      const written = (part.value as Record<string, unknown>)[key];
      if (JOINED_LISTS.includes(key)) this.addItems(part, key, data as unknown[], written);
      else if (typeof data === "object" && !Array.isArray(data)) this.addEntries(part, key, data!, written as object);
      else if (key === "format" || this.isNew(key, { part, path: [key] }))
        [this.data[key], this.value[key]] = [data, written];
      if (!this.origins.has(key)) this.origins.set(key, { part, path: [key] });
    }
  }

  private addItems(part: Part, key: string, items: readonly unknown[], written: unknown): void {
    const earlier = (this.data[key] ?? []) as unknown[];
    for (const index of items.keys())
      this.origins.set(`${key} ${earlier.length + index}`, {
        part,
        path: Array.isArray(written) ? [key, index] : [key],
      });
    this.data[key] = [...earlier, ...items];
    this.value[key] = [this.value[key] ?? [], written].flat();
  }

  private addEntries(part: Part, key: string, entries: object, written: object): void {
    for (const id of Object.keys(entries)) {
      const origin = { part, path: [key, id] };
      if (this.isNew(`${key} ${id}`, origin)) this.origins.set(`${key} ${id}`, origin);
    }
    const all = { ...(this.data[key] as object), ...entries };
    [this.data[key], this.value[key]] = [all, { ...(this.value[key] as object), ...written }];
    if (Object.keys(all).length > MOST_ENTRIES)
      this.problems.error(part.placeOf([key]), `the files have more than ${MOST_ENTRIES} ${quoted(key)}`, "use fewer");
  }

  private isNew(name: string, { part, path }: Origin): boolean {
    const earlier = this.origins.get(name);
    if (!earlier) return true;
    const { file, line } = earlier.part.placeOf(earlier.path);
    const message = `${quoted(String(path.at(-1)))} is given twice, here and on line ${line} of ${file}`;
    this.problems.error(part.placeOf(path), message, "keep one of them");
    return false;
  }
}
