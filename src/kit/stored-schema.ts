// Building blocks for the schemas of stored content and state. They only check a value, and never convert it.
import * as v from "valibot";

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
