// Checks that every game makes on the options of the library's `start`. A caller gets each fault as an `Error`.
import { listed, quoted } from "./english.ts";
import { formatProblem, hasErrors, type Reading } from "./problems.ts";
import { cleanText, MOST_FILE_BYTES } from "./text-file.ts";

const isText = (value: unknown): boolean => typeof value === "string";

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

const OPTION_TYPES = {
  text: { words: "a string", fits: isText },
  texts: { words: "an array of strings", fits: (value: unknown) => Array.isArray(value) && [...value].every(isText) },
  seed: {
    words: "a string or a number",
    fits: (value: unknown) => isText(value) || Number.isFinite(value) || typeof value === "bigint",
  },
  size: {
    words: "an object such as { width: 12, height: 8 }",
    fits: (value: unknown) => !value || (isPlainObject(value) && [value.width, value.height].every(Number.isInteger)),
  },
  /** Any value can be taken for on or off. */
  flag: { words: "true or false", fits: () => true },
} as const;

export type OptionType = keyof typeof OPTION_TYPES;

function describeValue(value: unknown): string {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (ArrayBuffer.isView(value)) return 'bytes; read a file with the encoding "utf8"';
  if (Array.isArray(value)) {
    const odd = value.findIndex((item) => !isText(item));
    return odd < 0 || Array.isArray(value[odd]) ? "an array" : `an array that holds ${describeValue(value[odd])}`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object of another shape" : String(value);
}

/** The options that were given, less any that are null. Throws a `TypeError` that names the first wrong one. */
export function checkedOptions(given: unknown, types: Readonly<Record<string, OptionType>>): Record<string, unknown> {
  const names = Object.keys(types);
  if (!isPlainObject(given)) {
    throw new TypeError(`the options must be an object, such as { ${names[0]}: ... }, not ${describeValue(given)}`);
  }
  const options = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of options) {
    if (!names.includes(name)) throw new TypeError(unknownChoice("option", name, names).message);
    const { words, fits } = OPTION_TYPES[types[name]!];
    if (!fits(value)) throw new TypeError(`the option ${quoted(name)} must be ${words}, not ${describeValue(value)}`);
  }
  return Object.fromEntries(options);
}

/** Reads the text of a content file that was given as the option `name`. */
export function readOption<Content>(name: string, text: string, read: (text: string) => Reading<Content>): Content {
  if (text.length > MOST_FILE_BYTES) throw new Error(`${name}: it is over the limit of ${MOST_FILE_BYTES >> 20} MB`);
  const { content, problems } = read(cleanText(text));
  if (content !== undefined && !hasErrors(problems)) return content;
  throw new Error(problems.map((problem) => formatProblem(problem.file || name, problem)).join("\n"));
}

export function unknownChoice(noun: string, given: string, known: readonly string[]): Error {
  return new Error(`there is no ${noun} ${quoted(given)}; use ${listed(known, "or")}`);
}

/** What a save records for content that was given as text, which has no file to look for later. */
export const TEXT_SOURCE = "text";

/** The source to record for an option that is either a bundled name or a file's text. */
export function sourceOfOption(given: string, noun: string, bundledNames: readonly string[]): string {
  if (given.includes("\n")) return TEXT_SOURCE;
  if (bundledNames.includes(given)) return given;
  throw unknownChoice(`bundled ${noun}`, given, [...bundledNames, "a file's text"]);
}
