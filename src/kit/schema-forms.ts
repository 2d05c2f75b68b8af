// Walks a valibot schema beside a value, to tell what the author meant at each place in it.

import type * as v from "valibot";
import { memoised } from "./memo.ts";
import { lowest, sum } from "./numbers.ts";
import { inAnyCase, nearestWord } from "./suggest.ts";
import type { Path } from "./yaml-file.ts";

/** The properties by which valibot's schemas hold one another. Each type of schema has only some. */
interface Shape {
  readonly kind: string;
  readonly type: string;
  readonly pipe?: readonly Shape[];
  readonly wrapped?: Shape;
  readonly getter?: (input: unknown) => Shape;
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly item?: Shape;
  readonly key?: Shape;
  readonly value?: Shape;
}

/** One way to write a value. A union has several. */
export interface Form {
  /** The form with all its rules. */
  readonly schema: v.GenericSchema;
  /** The part of it that says whether it is a list, a map, a word and so on. */
  readonly shape: Shape;
}

const SHAPELESS = ["any", "unknown", "custom"];
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$|^0x[\da-f]+$|^0o[0-7]+$/i;

const NOTHING: Shape = { kind: "schema", type: "null" };

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The number that a text is, in any of YAML's notations. */
export function numberIn(text: string): number | undefined {
  return NUMBER.test(text) ? Number(text) : undefined;
}

const knownFormsOf = memoised((schema: Shape) => findForms(schema, schema));

function formsOf(schema: Shape | undefined): readonly Form[] {
  return schema ? knownFormsOf(schema) : [];
}

function hasShape({ kind, type, pipe }: Shape): boolean {
  return pipe ? pipe.some(hasShape) : kind === "schema" && !SHAPELESS.includes(type);
}

function findForms(shape: Shape, whole: Shape): readonly Form[] {
  const piped = shape.pipe?.find(hasShape);
  if (piped) return findForms(piped, whole);
  if (shape.type === "nullish") return [...formsOf(shape.wrapped), ...formsOf(NOTHING)];
  if (shape.wrapped) return formsOf(shape.wrapped);
  if (shape.getter) return formsOf(shape.getter(undefined));
  if (shape.type === "union" || shape.type === "variant") return (shape.options as Shape[]).flatMap(formsOf);
  return [{ schema: whole as v.GenericSchema, shape }];
}

export function fixedWordsOf(forms: readonly Form[]): string[] {
  return forms.flatMap(({ shape }) => shape.options ?? [shape.literal]).filter((word) => typeof word === "string");
}

/** The form that a list or a map was meant to have. Of several maps, it is the one whose fields match best. */
function meantForm(forms: readonly Form[], value: unknown): Form | undefined {
  if (Array.isArray(value)) return forms.find(({ shape }) => shape.item);
  if (!isMap(value)) return undefined;
  const maps = forms.filter(({ shape }) => shape.entries ?? shape.value);
  return maps.length > 1 ? lowest(maps, ({ shape }) => -likeness(shape, value)) : maps[0];
}

/** How well a map's keys fit a form. A form that takes any key fits better than a misspelling does. */
function likeness({ entries }: Shape, map: Record<string, unknown>): number {
  const names = Object.keys(entries ?? {});
  const scores = Object.entries(map).map(([key, value]) => {
    if (!entries) return 2;
    const name = inAnyCase(key, names);
    if (name === undefined) return nearestWord(key, names) === undefined ? 0 : 1;
    // A fixed word, as in "type: lamp", tells forms apart that have the same fields.
    return inAnyCase(String(value), fixedWordsOf(formsOf(entries[name]))) === undefined ? 3 : 4;
  });
  return sum(scores);
}

function formsInside({ item, entries, value }: Shape, key: string | number): readonly Form[] {
  return formsOf(item ?? value ?? (entries && Object.hasOwn(entries, key) ? entries[key] : undefined));
}

function childOf(value: unknown, key: string | number): unknown {
  return (value as Record<string, unknown> | undefined)?.[key];
}

/** The forms that are allowed at a path in a value. */
export function formsAt(schema: v.GenericSchema, root: unknown, path: Path): readonly Form[] {
  let [forms, value] = [formsOf(schema), root];
  for (const key of path) {
    const form = meantForm(forms, value);
    [forms, value] = [form ? formsInside(form.shape, key) : [], childOf(value, key)];
  }
  return forms;
}

/** The form that the list or map at a path was meant to have. */
export function formAt(schema: v.GenericSchema, root: unknown, path: Path): Form | undefined {
  return meantForm(formsAt(schema, root, path), path.reduce(childOf, root));
}

/**
 * The value as its schema spells it. Fields and fixed words take the schema's letter case, and each word becomes the
 * text, number or boolean that its place asks for.
 */
export function respelled(schema: v.GenericSchema, value: unknown): unknown {
  return respell(formsOf(schema), value);
}

function respell(forms: readonly Form[], value: unknown): unknown {
  if (typeof value !== "object") return respellWord(forms, value);
  const shape = meantForm(forms, value)?.shape;
  if (!shape) return value;
  if (Array.isArray(value)) return value.map((item) => respell(formsOf(shape.item), item));
  const names = shape.entries ? Object.keys(shape.entries) : fixedWordsOf(formsOf(shape.key));
  const entries = Object.entries(value!).map(([key, child]) => {
    const known = inAnyCase(key, names);
    const name = known === undefined || Object.hasOwn(value!, known) ? key : known;
    return [name, respell(formsInside(shape, name), child)];
  });
  return Object.fromEntries(entries);
}

function respellWord(forms: readonly Form[], value: unknown): unknown {
  const takes = (type: string): boolean => forms.some(({ shape }) => shape.type === type);
  const word = String(value);
  const fixed = inAnyCase(word, fixedWordsOf(forms));
  if (fixed !== undefined) return fixed;
  if (takes(typeof value)) return value;
  if (takes("string")) return word;
  const lower = word.toLowerCase();
  if (takes("boolean") && BOOLEANS.has(lower)) return BOOLEANS.get(lower);
  if (takes("null") && (lower === "null" || lower === "~")) return null;
  return (takes("number") ? numberIn(word) : undefined) ?? value;
}
