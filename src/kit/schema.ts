// Checks YAML against a valibot schema, and words the errors for an author.
import * as v from "valibot";
import { listed, quoted } from "./english.ts";
import type { Problems } from "./problems.ts";
import { didYouMean } from "./suggest.ts";
import type { Path, YamlFile } from "./yaml-file.ts";

type Issue = v.BaseIssue<unknown>;

const FIELDS_MARK = "fields:";

/** A map with these fields and no others. An unknown one is reported with the nearest known one. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, FIELDS_MARK + Object.keys(entries).join(" "));
}

const MOST_ITEMS = 5000;

export const id = v.pipe(v.string(), v.regex(/^[^\s,]{1,100}$/, "use one word with no commas, like cave-rat"));

/** An optional field, with the help that an editor shows for it. */
export function field<Schema extends v.GenericSchema>(
  schema: Schema,
  help: string,
): v.ExactOptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> {
  return v.exactOptional(v.pipe(schema, v.description(help)));
}

export function whole(least: number, most: number): v.GenericSchema<number, number> {
  const unquoted = (value: unknown): unknown =>
    typeof value === "string" && /^[-+]?\d+$/.test(value) ? Number(value) : value;
  return v.pipe(v.any(), v.transform(unquoted), v.number(), v.integer(), v.minValue(least), v.maxValue(most));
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
      const result = read(String(dataset.value));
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

/** Validates a file. A message given in the schema becomes the error's suggestion, and other errors are worded here. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  file: YamlFile,
  problems: Problems,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(schema, file.value, { message: "" });
  if (result.success) return result.output;
  for (const issue of result.issues) report(issue, [], file, problems);
  return undefined;
}

function report(issue: Issue, above: Path, file: YamlFile, problems: Problems): void {
  const steps = issue.path ?? [];
  const pathTo = (count: number): Path => [
    ...above,
    ...steps.slice(0, count).map((step) => step.key as string | number),
  ];
  const path = pathTo(steps.length);
  // To JavaScript a list is a map too, so one that stands in a map's place fails field by field.
  const listAt = steps.findIndex((step) => step.type === "object" && Array.isArray(step.input));
  if (listAt >= 0) {
    problems.error(
      file.placeOf(pathTo(listAt)),
      `${subjectOf(pathTo(listAt))} cannot be a list like this`,
      `use ${KIND_WORDS.Object}`,
    );
    return;
  }
  // Of a union's forms, the one that the value got furthest into is the one that the author meant.
  const meant = issue.issues?.filter((inner) => inner.path !== undefined || inner.kind !== "schema") ?? [];
  for (const inner of meant) report(inner, path, file, problems);
  if (meant.length > 0) return;

  // valibot reports only a map's first unknown field, so the others are found here.
  const known = issue.message.slice(FIELDS_MARK.length).split(" ");
  const isUnknownField = issue.message.startsWith(FIELDS_MARK) && issue.expected === "never";
  const paths = isUnknownField
    ? Object.keys(steps.at(-1)!.input as object)
        .filter((key) => !known.includes(key))
        .map((key) => path.with(-1, key))
    : [path];
  for (const each of paths) problems.error(file.placeOf(each), ...describeIssue(issue, each));
}

function subjectOf(path: Path): string {
  const name = path.findLast((step) => typeof step === "string");
  return name === undefined ? "the file" : quoted(name);
}

function describeIssue(issue: Issue, path: Path): [string, string] {
  const names = path.filter((step) => typeof step === "string");
  const subject = subjectOf(path);
  const isKey = issue.path?.at(-1)?.origin === "key";
  const hasFields = issue.message.startsWith(FIELDS_MARK);

  if (hasFields && isKey) {
    const owner = names.length > 1 ? ` ${issue.expected === "never" ? "in" : "from"} ${quoted(names.at(-2)!)}` : "";
    if (issue.expected !== "never") return [`${subject} is missing${owner}`, "add it"];
    const known = issue.message.slice(FIELDS_MARK.length).split(" ");
    const key = String(path.at(-1));
    // Between braces, a comma ends a value, and the rest of the sentence becomes a field with nothing in it.
    const isStray = (issue.path!.at(-1)!.input as Record<string, unknown>)[key] === null && /[ .!?]/.test(key);
    const suggestion = isStray
      ? "put quotes round a text that has a comma in it"
      : didYouMean(key, known, `use ${listed(known, "or")}`);
    return [`unknown field ${subject}${owner}`, suggestion];
  }

  const fault = isKey ? `${subject} cannot be a name here` : `${subject} cannot be ${describe(issue.input)}`;
  if (issue.message && !hasFields) return [fault, issue.message];
  if (typeof issue.input === "string" && issue.input.includes(",") && expectation(issue).includes("Array")) {
    return [fault, "put a list in square brackets, like [a, b]"];
  }
  const choices = Array.from(expectation(issue).matchAll(/"([^"]*)"/g), (match) => match[1]!);
  const suggestion = `use ${listed(choices.length > 0 ? choices : expectedKinds(issue), "or")}`;
  if (issue.input === null)
    return [fault, expectation(issue).includes("string") ? `${suggestion}, in quotes if it starts with #` : suggestion];
  return [fault, typeof issue.input === "string" ? didYouMean(issue.input, choices, suggestion) : suggestion];
}

function expectation(issue: Issue): string {
  return issue.expected ?? issue.type;
}

const KIND_WORDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  Array: "a list, like [a, b]",
  Object: 'indented "name: value" lines',
};

function expectedKinds(issue: Issue): string[] {
  const unit = issue.type.endsWith("length") ? (typeof issue.input === "string" ? " characters" : " entries") : "";
  const kinds = expectation(issue).replace(/[()]/g, "").split(" | ");
  return [...new Set(kinds)].map(
    (kind) => KIND_WORDS[kind] ?? kind.replace(">=", "at least ").replace("<=", "at most ") + unit,
  );
}

function describe(value: unknown): string {
  if (value === null || value === undefined || value === "") return "empty";
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : `a list of ${value.length}`;
  return typeof value === "object" ? "a map" : String(value);
}
