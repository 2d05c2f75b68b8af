// What can be wrong with YAML as text: too much of it, or a syntax error.
import { Lexer, type YAMLError } from "yaml";
import type { Problems } from "./problems.ts";
import type { TextFile } from "./text-file.ts";

export const YAML_LIMITS = { characters: 1_000_000, depth: 40, aliases: 1000 } as const;

/** Refuses, in one quick pass, a file that the parser would spend too long on. */
export function checkBeforeParsing({ name, text }: TextFile, problems: Problems): void {
  if (text.length > YAML_LIMITS.characters) {
    problems.error({ file: name }, `the file has more than ${YAML_LIMITS.characters} characters`, "shorten it");
    return;
  }
  let line = 1;
  let brackets = 0;
  let dashes = 0;
  let aliases = 0;
  let previous = "";
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets++;
    if (token === "]" || token === "}") brackets = Math.max(0, brackets - 1);
    if (token === "-" || token === "?") dashes++;
    if (token.startsWith("*") && previous !== "\x1f") aliases++;
    const indent = previous === "\n" && /^ +$/.test(token) ? token.length : 0;
    if (brackets + dashes > YAML_LIMITS.depth || indent > YAML_LIMITS.depth * 8) {
      problems.error({ file: name, line }, `values nest more than ${YAML_LIMITS.depth} deep`, "flatten them");
      return;
    }
    if (aliases > YAML_LIMITS.aliases) {
      problems.error(
        { file: name, line },
        `there are more than ${YAML_LIMITS.aliases} aliases`,
        "write the values out",
      );
      return;
    }
    if (token.includes("\n")) {
      line += token.split("\n").length - 1;
      dashes = 0;
    }
    previous = token;
  }
}

const QUOTE_IT = 'if the text holds ": " or starts with a symbol, put quotes round it';

/** The message and the suggestion for a syntax error. */
export function explainSyntaxError(error: YAMLError): [string, string] {
  switch (error.code) {
    case "BLOCK_AS_IMPLICIT_KEY":
      return ["this line reads as a key inside a value", `check its indent, and ${QUOTE_IT}`];
    case "BAD_INDENT":
      return ["the indent is wrong here, or a bracket above is not closed", "line it up with the entries beside it"];
    case "TAB_AS_INDENT":
      return ["the indent mixes spaces and tabs", "use spaces alone"];
    case "MULTILINE_IMPLICIT_KEY":
      return [
        "a key seems to run over several lines",
        'write each entry as "key: value", with a space after the colon',
      ];
    case "MULTIPLE_DOCS":
      return ["a second YAML document starts here", 'remove the "---" line'];
    default:
      return [
        `this is not valid YAML (${error.message.slice(0, 120)})`,
        `close every bracket and quote, and ${QUOTE_IT}`,
      ];
  }
}
