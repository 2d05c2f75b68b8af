// What may be typed at the cursor. Fields and fixed words come from the file's schema, and ids from the project.
import type * as v from "valibot";
import { type Form, formAt, formsAt, isMap } from "../../../kit/schema-forms.ts";
import { descriptionOf, fieldHelp, sectionsOf, takesId, takesText, wordsOf } from "../../../kit/schema-help.ts";
import { truncate } from "../../../kit/text.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import type { KnownId } from "./project-ids.ts";
import { BLANK, cursorAtBlank } from "./yaml-cursor.ts";

export interface Suggestion {
  readonly word: string;
  /** A `key` is followed by a colon. A `map` is a key that must open braces of its own, where a value was expected. */
  readonly role: "key" | "map" | "value";
  readonly detail?: string | undefined;
  readonly help?: string | undefined;
}

const LONGEST_HELP = 200;

/** The schema of a file, its partly typed entry, and the project's ids. */
interface Context {
  readonly schema: v.GenericSchema;
  readonly root: unknown;
  readonly ids: readonly KnownId[];
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);
}

function idSuggestions(ids: readonly KnownId[], role: Suggestion["role"]): Suggestion[] {
  return ids
    .toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn))
    .map(({ id, section, name, text }) => ({
      word: id,
      role,
      detail: name === undefined || name === id.replaceAll("-", " ") ? section : name,
      help: text && truncate(text.slice(0, 2 * LONGEST_HELP), LONGEST_HELP),
    }));
}

function fieldSuggestions(form: Form | undefined, role: Suggestion["role"]): Suggestion[] {
  return Object.entries(form?.shape.entries ?? {}).map(([word, field]) => ({ word, role, help: descriptionOf(field) }));
}

/** The keys that the map at a path may still be given. */
function keysAt({ schema, root, ids }: Context, path: Path): Suggestion[] {
  const map = valueAt(root, path);
  const isFirstKey = isMap(map) && Object.keys(map).length === 1;
  const forms = isFirstKey ? formsAt(schema, root, path) : [formAt(schema, root, path)];
  const sections = forms.some((form) => form?.shape.key) ? (fieldHelp(schema, root, path)?.keyIds ?? []) : [];
  // An entry with the id of a bundled one changes that one.
  const isKnown = ({ section, isOwn }: KnownId): boolean =>
    sections.includes(section) || (path.length === 1 && section === path[0] && !isOwn);
  const keys = [
    ...forms.flatMap((form) => fieldSuggestions(form, "key")),
    ...idSuggestions(ids.filter(isKnown), "key"),
  ];
  return keys.filter(({ word }) => !isMap(map) || !Object.hasOwn(map, word));
}

function valuesAt({ schema, root, ids }: Context, path: Path): Suggestion[] {
  const forms = formsAt(schema, root, path);
  const named = fieldHelp(schema, root, path)?.valueIds ?? [];
  const sections = named.length === 0 && takesId(forms) ? sectionsOf(schema) : takesText(forms) ? named : [];
  return [
    ...wordsOf(forms).map((word) => ({ word, role: "value" }) as const),
    ...idSuggestions(
      ids.filter(({ section }) => sections.includes(section)),
      "value",
    ),
  ];
}

/** What could stand in place of the word from `from` to `to`. In the middle of a sentence, nothing is offered. */
export function suggestionsAt(
  text: string,
  from: number,
  to: number,
  schema: v.GenericSchema,
  ids: readonly KnownId[],
): Suggestion[] {
  const cursor = cursorAtBlank(text, from, to);
  if (!cursor) return [];
  const { root, path, isInKey } = cursor;
  const context = { schema, root, ids };
  let suggestions: Suggestion[] = [];
  if (isInKey && path.at(-1) === BLANK) {
    const parent = path.slice(0, -1);
    // After a dash, the word may be a whole item, or the first key of one.
    const mayBeItem = typeof parent.at(-1) === "number" && Object.keys(valueAt(root, parent) ?? {}).length === 1;
    suggestions = [...keysAt(context, parent), ...(mayBeItem ? valuesAt(context, parent) : [])];
  } else if (valueAt(root, path) === BLANK) {
    const forms = formsAt(schema, root, path);
    const takesProse = takesText(forms) && !takesId(forms);
    const maps = takesProse || path.length <= 2 ? [] : forms.flatMap((form) => fieldSuggestions(form, "map"));
    suggestions = [...maps, ...valuesAt(context, path)];
  }
  return [...new Map(suggestions.map((suggestion) => [suggestion.word, suggestion])).values()];
}
