// Checks a value against a valibot schema, and words the errors for an author.
import * as v from "valibot";
import { listed, quoted } from "./english.ts";
import { formAt, formsAt, isMap } from "./schema-forms.ts";
import { didYouMean, nearestWord } from "./suggest.ts";
import type { Path } from "./yaml-file.ts";

type Issue = v.BaseIssue<unknown>;

export interface SchemaError {
  readonly path: Path;
  /** The fault is in the value at `path`, which may be on a later line than its key. */
  readonly isInValue?: boolean;
  readonly message: string;
  readonly suggestion: string;
  /** Set for a required field that is not there, and for an unknown field that is near a known one. */
  readonly cause?: "missing" | "misspelt";
}

/** The whole value that is being checked, and its schema. */
interface Root {
  readonly schema: v.GenericSchema;
  readonly value: unknown;
}

const QUOTE_COMMA = "put quotes round a text that has a comma in it";
const QUOTE_TEXT = 'if this is text, put quotes round it, since it holds ": " or starts with a bracket';

/** With no message of its own, an issue gets an empty one, and is worded here. */
const NO_MESSAGES = { message: "" };

export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): { readonly data?: v.InferOutput<Schema>; readonly errors: SchemaError[] } {
  const result = v.safeParse(schema, value, NO_MESSAGES);
  if (result.success) return { data: result.output, errors: [] };
  return { errors: result.issues.flatMap((issue) => errorsOf(issue, [], { schema, value })) };
}

function errorsOf(issue: Issue, above: Path, root: Root): SchemaError[] {
  const steps = issue.path ?? [];
  const path = [...above, ...steps.map((step) => step.key as string | number)];
  // To JavaScript a list is a map too, so one that stands in a map's place fails field by field.
  const listAt = steps.findIndex((step) => step.type === "object" && Array.isArray(step.input));
  if (listAt >= 0) {
    const list = path.slice(0, above.length + listAt);
    const suggestion = `use ${KIND_WORDS.Object}, with no dash before them`;
    return [{ path: list, isInValue: true, message: `${subjectOf(list)} cannot be a list like this`, suggestion }];
  }
  if (issue.type === "union") {
    const meant = issuesOfMeantForm(issue, path, root);
    if (meant.length > 0) return meant.flatMap((inner) => errorsOf(inner, path, root));
  }
  const last = steps.at(-1);
  const isField = issue.type === "strict_object" && last?.origin === "key";
  return isField ? fieldErrors(path, last.input as Record<string, unknown>, root) : [valueError(issue, path)];
}

/** A value that fails a union fails every form of it, but only the form that the author meant has true errors. */
function issuesOfMeantForm(union: Issue, path: Path, root: Root): readonly Issue[] {
  if (typeof union.input !== "object") return brokenRules(union);
  const form = formAt(root.schema, root.value, path);
  const issues = form ? (v.safeParse(form.schema, union.input, NO_MESSAGES).issues ?? []) : [];
  return issues.filter((issue) => issue.type !== "union" || issue.path !== undefined);
}

/** The issues of those forms that take a word of this type, but not this word. */
function brokenRules(issue: Issue): Issue[] {
  return issue.kind === "schema" ? (issue.issues ?? []).flatMap(brokenRules) : [issue];
}

function subjectOf(path: Path): string {
  const name = path.findLast((step) => typeof step === "string");
  return name === undefined ? "the file" : quoted(name);
}

/** The errors for the field at `path`, which is either unknown in `map` or missing from it. */
function fieldErrors(path: Path, map: Record<string, unknown>, root: Root): SchemaError[] {
  const above = path.slice(0, -1);
  const owner = (word: string): string => (above.length > 0 ? ` ${word} ${subjectOf(above)}` : "");
  const known = Object.keys(formAt(root.schema, root.value, above)?.shape.entries ?? {});
  // valibot reports only a map's first unknown field, so the others are found here.
  const unknown = Object.keys(map).filter((key) => !known.includes(key));
  // Between braces, a comma ends a value, and the rest of the sentence becomes a field with nothing in it.
  const isCutText = (key: string): boolean => map[key] === null && /[ .!?]/.test(key);

  const field = String(path.at(-1));
  if (!Object.hasOwn(map, field)) {
    const isMisspelt = unknown.some((key) => !isCutText(key) && (nearestWord(key, known) ?? field) === field);
    if (isMisspelt) return [];
    return [{ path, message: `${quoted(field)} is missing${owner("from")}`, suggestion: "add it", cause: "missing" }];
  }

  const mayBeText =
    unknown.length === Object.keys(map).length &&
    formsAt(root.schema, root.value, above).some(({ shape }) => shape.type === "string");
  const choices = `use ${listed(known, "or")}${mayBeText ? `; or, ${QUOTE_TEXT}` : ""}`;
  return unknown.map((key) => ({
    path: [...above, key],
    message: `unknown field ${quoted(key)}${owner("in")}`,
    suggestion: isCutText(key) && !mayBeText ? QUOTE_COMMA : didYouMean(key, known, choices),
    ...(nearestWord(key, known) !== undefined && { cause: "misspelt" }),
  }));
}

function valueError(issue: Issue, path: Path): SchemaError {
  const isKey = issue.path?.at(-1)?.origin === "key";
  const message = `${subjectOf(path)} cannot be ${isKey ? "a name here" : describe(issue.input)}`;
  return {
    path,
    isInValue: !isKey && (issue.kind === "schema" || typeof issue.input !== "object"),
    message,
    suggestion: suggestionFor(issue),
  };
}

function suggestionFor(issue: Issue): string {
  const { input } = issue;
  const takesText = expectation(issue).includes("string");
  const choices = Array.from(expectation(issue).matchAll(/"([^"]*)"/g), (match) => match[1]!);
  const use = issue.message || `use ${listed(choices.length > 0 ? choices : expectedKinds(issue), "or")}`;
  if (takesText && (isMap(input) || Array.isArray(input))) return `${use}; ${QUOTE_TEXT}`;
  if (takesText && input === null)
    return `${use}, in quotes if it starts with #; between braces, put quotes round a name or a text that has a comma in it`;
  if (issue.message || typeof input !== "string") return use;
  if (!takesText && expectation(issue).includes("Object")) return `${use}, with a colon and a space`;
  if (input.includes(",") && expectation(issue).includes("Array")) return "put a list in square brackets, like [a, b]";
  return didYouMean(input, choices, use);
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
