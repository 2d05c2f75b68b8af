// What a schema can tell an author about a place in a file: what the field is for, and what may be written there.
import * as v from "valibot";
import { listed } from "./english.ts";
import { type IdHint, id } from "./schema.ts";
import { type Form, fixedWordsOf, formAt, formsAt } from "./schema-forms.ts";
import type { Path } from "./yaml-file.ts";

/** The properties of valibot's schemas and actions that are read here. */
interface Part {
  readonly type: string;
  readonly sections?: readonly string[];
  readonly pipe?: readonly Part[];
  readonly wrapped?: Part;
  readonly description?: string;
  readonly requirement?: unknown;
}

/** A schema's own rules and notes, without those of the values inside it. */
function partsOf(schema: object): Part[] {
  const { pipe, wrapped } = schema as Part;
  if (pipe) return pipe.flatMap(partsOf);
  return wrapped ? partsOf(wrapped) : [schema as Part];
}

function lastOfType(schema: object, type: string): Part | undefined {
  return partsOf(schema).findLast((part) => part.type === type);
}

export function descriptionOf(schema: object): string | undefined {
  return lastOfType(schema, "description")?.description;
}

/** The top-level fields that hold entries by id, such as "monsters". */
export function sectionsOf(schema: v.GenericSchema): string[] {
  const names = Object.keys(formAt(schema, {}, [])?.shape.entries ?? {});
  return names.filter((name) => formsAt(schema, {}, [name]).some(({ shape }) => shape.key));
}

export interface FieldHelp {
  readonly name: string;
  readonly description: string | undefined;
  /** What may be written there, in a few words, if that needs saying. */
  readonly takes: string | undefined;
  /** The sections whose ids its values are, and those whose ids its keys are. */
  readonly valueIds: readonly string[];
  readonly keyIds: readonly string[];
}

/** The fixed words that a place takes, alone or as the items of a list. */
export function wordsOf(forms: readonly Form[]): string[] {
  const takesBoolean = forms.some(({ shape }) => shape.type === "boolean") && !takesText(forms);
  return [...new Set([...fixedWordsOf(forms), ...(takesBoolean ? ["true", "false"] : [])])];
}

export function takesText(forms: readonly Form[]): boolean {
  return forms.some(({ shape }) => shape.type === "string");
}

/** Whether a place takes an id, though its field may not say of what. */
export function takesId(forms: readonly Form[]): boolean {
  return forms.some(({ schema }) => partsOf(schema).includes(id.pipe[1]));
}

function whatItTakes(field: object, forms: readonly Form[]): string | undefined {
  const words = wordsOf(forms);
  if (words.length > 0) return `write ${listed(words, "or")}`;
  // A value with a notation of its own, such as dice, explains that when it is given nonsense.
  if (lastOfType(field, "raw_transform")) return v.safeParse(field as v.GenericSchema, "?").issues?.[0].message;
  const [least, most] = ["min_value", "max_value"].map((type) => lastOfType(field, type)?.requirement);
  return least === undefined || most === undefined ? undefined : `write a number from ${least} to ${most}`;
}

/** The innermost field that a path is in. Its last steps may be the ids and indexes inside that field. */
export function fieldHelp(schema: v.GenericSchema, root: unknown, path: Path): FieldHelp | undefined {
  for (let length = path.length; length > 0; length--) {
    const entries = formAt(schema, root, path.slice(0, length - 1))?.shape.entries;
    if (!entries) continue;
    const name = String(path[length - 1]);
    if (!Object.hasOwn(entries, name)) continue;
    const field = entries[name]!;
    // An empty list of sections stands for the one that the field is in.
    const idsFor = (type: IdHint["type"]): readonly string[] => {
      const sections = lastOfType(field, type)?.sections;
      return sections?.length === 0 ? [String(path[0])] : (sections ?? []);
    };
    const takes = whatItTakes(field, formsAt(schema, root, path.slice(0, length)));
    return { name, description: descriptionOf(field), takes, valueIds: idsFor("value_ids"), keyIds: idsFor("key_ids") };
  }
  return undefined;
}
