// Decoding and checking what a file holds. A good checksum shows only that a file is as it was written, and anyone can
// write one, so nothing is used until it has been through here.
import { parse } from "devalue";
import * as v from "valibot";
import { oneLine, truncate } from "./text.ts";

const LONGEST_FAULT = 200;

/** The data breaks a rule of its format. The message is a clause, and may quote the file. */
export class InvalidData extends Error {
  constructor(fault: string) {
    super(truncate(oneLine(fault.slice(0, 2 * LONGEST_FAULT)), LONGEST_FAULT));
  }
}

/** The data may be sound, but would take too much memory or time. The message is a clause that gives the limit. */
export class OverLimit extends Error {}

/** In one JSON text, or in a game's content or state once each shared part is counted wherever it appears. */
const MOST_VALUES = 10_000_000;
/** Whatever walks over a value does so by recursion, and must not run out of stack. */
const DEEPEST_NESTING = 200;
/** A long text or byte array costs as much to handle as one value for each so many of its items. */
const ITEMS_PER_VALUE = 32;

/** Runs a library's decoder, which can fail only through its input. Never pass it code of ours. */
export function decoded<T>(what: string, decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new InvalidData(`${what} cannot be decoded`);
  }
}

/** The schema's output, or else its first issue as `InvalidData`. */
export function validated<T>(what: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const keys = path.map(({ key }) => (typeof key === "string" || typeof key === "number" ? key : "?"));
  throw new InvalidData(`${[what, ...keys].join(".")}: ${message}`);
}

function checkLimits(what: string, values: number, depth: number): void {
  if (values > MOST_VALUES) throw new OverLimit(`its ${what} would hold over ${MOST_VALUES / 1e6} million values`);
  if (depth > DEEPEST_NESTING) throw new InvalidData(`${what} is nested over ${DEEPEST_NESTING} deep`);
}

/** The index of the quote that closes the JSON string which opens at `start`. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end >= 0; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

/** About how many values a JSON text holds. It is measured before it is parsed, since `[]` takes 20 times its length. */
export function measureJson(what: string, json: string): number {
  let [values, depth] = [1, 0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = endOfString(json, at);
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") checkLimits(what, ++values, ++depth);
    else if (character === ",") checkLimits(what, ++values, depth);
  }
  return values;
}

export function readJson<T>(what: string, schema: v.GenericSchema<unknown, T>, json: string): T {
  measureJson(what, json);
  return validated(
    what,
    schema,
    decoded(what, () => JSON.parse(json)),
  );
}

/**
 * Decodes devalue's form of JSON. Its references let a few lines stand for a value that contains itself, or that
 * doubles at every level, so the result is measured before any schema walks over it.
 */
export function readDevalue(what: string, json: string, countSharedOnce = false): unknown {
  measureJson(what, json);
  const value: unknown = decoded(what, () => parse(json));
  measureObject([value], 0, { what, countSharedOnce, known: new Map() });
  return value;
}

interface Extent {
  values: number;
  /** How many levels of nesting it has. It is 0 until the object has been measured. */
  height: number;
}

interface Measuring {
  readonly what: string;
  readonly countSharedOnce: boolean;
  /** Every object met so far. */
  readonly known: Map<object, Extent>;
}

/** This runs on every resume, before the engine has optimised it, so it makes no call for a number or a text. */
function measureObject(object: object, depth: number, measuring: Measuring): Extent {
  const { what, countSharedOnce, known } = measuring;
  const earlier = known.get(object);
  if (earlier?.height === 0) throw new InvalidData(`${what} contains itself`);
  if (earlier) return countSharedOnce ? { values: 1, height: earlier.height } : earlier;
  if (ArrayBuffer.isView(object)) return { values: 1 + object.byteLength / ITEMS_PER_VALUE, height: 1 };
  const extent = { values: 1, height: 0 };
  known.set(object, extent);
  const parts = partsOf(object);
  // A sparse array can claim any length at no cost.
  checkLimits(what, parts.length, depth);
  let tallest = 0;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (typeof part === "object" && part !== null) {
      const inner = measureObject(part, depth + 1, measuring);
      extent.values += inner.values;
      if (inner.height > tallest) tallest = inner.height;
    } else {
      extent.values += typeof part === "string" && !countSharedOnce ? 1 + part.length / ITEMS_PER_VALUE : 1;
    }
  }
  extent.height = tallest + 1;
  checkLimits(what, extent.values, depth + tallest);
  return extent;
}

function partsOf(object: object): readonly unknown[] {
  if (Array.isArray(object)) return object;
  if (object instanceof Set) return [...object];
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  // The keys take room too, so they are counted as one text.
  const parts: unknown[] = Object.values(object);
  parts.push(Object.keys(object).join(""));
  return parts;
}
