// The parts that the schemas of YAML files are built from. A message given in a schema becomes its error's suggestion.
import * as v from "valibot";
import { numberIn } from "./schema-forms.ts";

/** A map with these fields and no others. An unknown one is reported with the nearest known one. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, undefined> {
  return v.strictObject(entries);
}

const MOST_ITEMS = 5000;

export const id = v.pipe(v.string(), v.regex(/^[^\s,]{1,100}$/, "use one word with no commas, like cave-rat"));

/** A note in a schema that changes nothing in reading. It tells an editor which ids to offer. */
export interface IdHint<Value = never> extends v.BaseMetadata<Value> {
  readonly type: "value_ids" | "key_ids";
  readonly sections: readonly string[];
}

/** The field's values are ids from these top-level sections. With none, they are from the section that it is in. */
export function idsOf<Value = never>(...sections: string[]): IdHint<Value> {
  return { kind: "metadata", type: "value_ids", sections, reference: idsOf };
}

/** The field is a map whose keys are ids from these sections. */
export function keysOf<Value = never>(...sections: string[]): IdHint<Value> {
  return { kind: "metadata", type: "key_ids", sections, reference: keysOf };
}

/** An optional field, with the help that an editor shows for it. */
export function field<Schema extends v.GenericSchema>(
  schema: Schema,
  help: string,
  ...hints: IdHint[]
): v.ExactOptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> {
  return v.exactOptional(v.pipe(schema, ...hints, v.description(help)));
}

export function whole(least: number, most: number): v.GenericSchema<number, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A list, where one item may stand alone. */
export function oneOrMore<In, Out>(item: v.GenericSchema<In, Out>): v.GenericSchema<In | In[], Out[]> {
  return v.pipe(
    v.union([v.pipe(v.array(item), v.maxLength(MOST_ITEMS)), item]),
    v.transform((value) => (Array.isArray(value) ? value : [value]) as Out[]),
  );
}

/** A word or a number that `read` parses. If `read` returns a string, the value is an error with that suggestion. */
export function readWith<Out extends object>(
  read: (text: string) => Out | string,
): v.GenericSchema<string | number, Out> {
  return v.pipe(
    v.union([v.string(), v.number()]),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const typed = String(dataset.value);
      const asTyped = read(typed);
      // A number may be written in a way that `read` does not know, such as 1e3.
      const result = typeof asTyped === "string" ? read(String(numberIn(typed) ?? typed)) : asTyped;
      if (typeof result !== "string") return result;
      addIssue({ message: result });
      return NEVER;
    }),
  );
}

export function byId<In, Out>(
  entry: v.GenericSchema<In, Out>,
): v.GenericSchema<Record<string, In>, Record<string, Out>> {
  return v.pipe(
    v.custom<Record<string, In>>(
      (value) => !Array.isArray(value),
      'give each entry an id, as "id:" with no dash before it',
    ),
    v.record(id, entry),
    v.maxEntries(MOST_ITEMS),
  );
}
