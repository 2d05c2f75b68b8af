// The ids that a project's files define or use, for the editor to complete.
import { isMap } from "../../../kit/schema-forms.ts";
import { fieldHelp, sectionsOf } from "../../../kit/schema-help.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import type { KnownFile } from "../games/previewer.ts";
import { SCHEMAS } from "./schemas.ts";
import { looseYaml } from "./yaml-cursor.ts";

export interface KnownId {
  readonly id: string;
  /** The section that defines it, such as "monsters", or else what the schema calls its kind, such as "flags". */
  readonly section: string;
  readonly name?: string | undefined;
  readonly text?: string | undefined;
  /** It is the author's, and not the bundled game's. */
  readonly isOwn: boolean;
}

/** A larger file is not read a second time for its ids, which would hold up its check. */
const LARGEST_READ = 500_000;

function definedIn(content: unknown, sections: readonly string[], isOwn: boolean): KnownId[] {
  const word = (entry: unknown, field: string): string | undefined =>
    isMap(entry) && typeof entry[field] === "string" ? entry[field] : undefined;
  return sections.flatMap((section) => {
    const entries = isMap(content) && isMap(content[section]) ? Object.entries(content[section]) : [];
    return entries.map(([id, entry]) => ({ id, section, name: word(entry, "name"), text: word(entry, "text"), isOwn }));
  });
}

function* wordsIn(value: unknown, path: Path = []): Generator<[string, Path]> {
  if (typeof value === "string" && value !== "") yield [value, path];
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value))
    yield* wordsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]);
}

export function idsIn(files: readonly KnownFile[], kind: string): KnownId[] {
  if (!Object.hasOwn(SCHEMAS, kind)) return [];
  const { schema, base, builtIn = {} } = SCHEMAS[kind]!;
  const sections = sectionsOf(schema);
  const ids = definedIn(base, sections, false);
  for (const [section, given] of Object.entries(builtIn))
    for (const id of given) ids.push({ id, section, isOwn: false });
  for (const file of files.filter((each) => each.kind === kind && each.text.length <= LARGEST_READ)) {
    const root = looseYaml(file.text)?.root;
    for (const known of definedIn(root, sections, true)) ids.push(known);
    // Some ids, such as a story's flags, have no section. They exist by being used.
    for (const [id, path] of wordsIn(root)) {
      const [section] = fieldHelp(schema, root, path)?.valueIds ?? [];
      if (section !== undefined && !sections.includes(section)) ids.push({ id, section, isOwn: true });
    }
  }
  return [...new Map(ids.map((known) => [`${known.section} ${known.id}`, known])).values()];
}
