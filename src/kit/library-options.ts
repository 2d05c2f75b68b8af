// Checks that every game makes on the options of the library's `start`. A caller gets each fault as an `Error`.
import { listed, quoted } from "./english.ts";
import { formatProblem, hasErrors, type Reading } from "./problems.ts";
import { cleanText, MOST_FILE_BYTES } from "./text-file.ts";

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
