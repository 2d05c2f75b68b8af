// A stored value can refer to one part many times, or to itself, so a small file can stand for a huge or endless tree.
import * as v from "valibot";
import type { StoredSchema } from "./stored-schema.ts";

export interface TreeLimits {
  readonly values: number;
  readonly characters: number;
  readonly depth: number;
}

/** Applies `schema` only if the value is within the limits when each shared part is counted every time it is met. */
export function boundedTree<T>(limits: TreeLimits, schema: StoredSchema<T>): StoredSchema<T> {
  const message = `it is over the limit of ${limits.values} values, ${limits.characters} characters or ${limits.depth} levels`;
  return v.lazy((value) => (isWithin(limits, value) ? schema : v.never(message)));
}

function isWithin(limits: TreeLimits, root: unknown): boolean {
  let values = 0;
  let characters = 0;
  const fits = (value: unknown, depth: number): boolean => {
    if (typeof value === "string") characters += value.length;
    if (++values > limits.values || characters > limits.characters || depth > limits.depth) return false;
    if (typeof value !== "object" || value === null) return true;
    const parts = Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value);
    for (const part of parts) if (!fits(part, depth + 1)) return false;
    return true;
  };
  return fits(root, 0);
}

/**
 * Applies `schema` to each object only the first time it is met, so that the time taken follows the size of the file.
 * The result remembers what it has seen, so make a new one for each file.
 */
export function oncePerObject<T>(schema: StoredSchema<T>): StoredSchema<T> {
  const seen = new Set<unknown>();
  const skip = v.any();
  return v.lazy((value) => {
    if (seen.has(value)) return skip;
    seen.add(value);
    return schema;
  });
}
