// Building blocks for the schemas of stored content and state. They only check a value, and never convert it.
import * as v from "valibot";
import type { Random } from "./random.ts";

/** A schema for each field of `T`, optional ones included. */
type FieldSchemas<T> = { readonly [Key in keyof T]-?: v.GenericSchema<unknown, T[Key]> };

export type StoredSchema<T> = v.GenericSchema<unknown, T>;

/** An object with exactly the fields of `T`. Adding a field to `T` and not to its schema does not compile. */
export function shape<T>(entries: FieldSchemas<T>): StoredSchema<T> {
  return v.strictObject(entries as v.ObjectEntries) as unknown as StoredSchema<T>;
}

export function integer(least = Number.MIN_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): StoredSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function text(longest: number): StoredSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

/** The length is checked before the items, so that a huge sparse array is refused at once. */
export function list<T>(item: StoredSchema<T>, longest: number): StoredSchema<T[]> {
  return v.pipe(v.instance(Array), v.maxLength(longest), v.array(item));
}

/** A field that may be missing or `undefined`. */
export function optional<T>(schema: StoredSchema<T>): StoredSchema<T> {
  return v.optional(schema) as StoredSchema<T>;
}

/** The same schema for each of several fields, to spread into a `shape`. */
export function sameFor<const Key extends string, Schema>(keys: readonly Key[], schema: Schema): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

/** A plain object of entries by id. The library's own `record` passes over keys such as "constructor" unchecked. */
export function record<T>(entry: StoredSchema<T>, most: number): StoredSchema<Record<string, T>> {
  const isPlain = (value: unknown): boolean =>
    typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
  return v.pipe(
    v.custom<object>(isPlain),
    v.transform((value): unknown => new Map(Object.entries(value))),
    mapOf(v.string(), entry, most),
  ) as unknown as StoredSchema<Record<string, T>>;
}

export function mapOf<Key, T>(key: StoredSchema<Key>, value: StoredSchema<T>, most: number): StoredSchema<Map<Key, T>> {
  return v.pipe(v.map(key, value), v.maxSize(most));
}

/** A stream whose words are all 0 would give 0 for ever, and a roll that rejects it would never end. */
export function randomSchema(): StoredSchema<Random> {
  const words = v.pipe(
    list(integer(-(2 ** 31), 2 ** 31 - 1), 4),
    v.length(4),
    v.someItem((word) => word !== 0),
  );
  return shape<Random>({ state: words });
}
