// What can be wrong with YAML as text: too much of it, or a syntax error.
import { CST, Lexer, type YAMLError } from "yaml";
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
    if (token.startsWith("*") && previous !== CST.SCALAR) aliases++;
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

interface SyntaxFault {
  readonly offset: number;
  readonly message: string;
  readonly suggestion: string;
}

/** Words the parser's first error, and moves it back to its cause if that is a quote or a bracket left open. */
export function explainSyntaxError(text: string, error: YAMLError): SyntaxFault {
  // The parser may point at the blank lines and comments that come before the line at fault.
  const skipped = /^(?:\s*\n| *#.*\n)*/.exec(text.slice(error.pos[0], error.pos[0] + 2000))![0];
  const offset = Math.min(error.pos[0] + skipped.length, text.trimEnd().length);
  const unclosed = firstUnclosed(text);
  if (unclosed && unclosed.offset <= offset) return unclosed;
  const line = /.{0,300}/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1))![0];
  const [message, suggestion] = wordsFor(error, line);
  return { offset, message, suggestion };
}

function firstUnclosed(text: string): SyntaxFault | undefined {
  const brackets: number[] = [];
  let offset = 0;
  let previous = "";
  let commentAt: number | undefined;
  for (const token of new Lexer().lex(text)) {
    const type = previous === CST.SCALAR ? "scalar" : CST.tokenType(token);
    previous = token;
    if (type === "flow-error-end") break;
    if (type === "flow-map-start" || type === "flow-seq-start") brackets.push(offset);
    if (type === "flow-map-end" || type === "flow-seq-end") {
      if (token !== CLOSERS[text[brackets.at(-1) ?? -1] ?? ""] && brackets.length > 0) break;
      brackets.pop();
    }
    if (type === "comment" && brackets.length > 0 && /[\]}]/.test(token) && followsText(text, offset))
      commentAt ??= offset;
    if (
      type?.endsWith("quoted-scalar") &&
      !isClosed(token, text.slice(offset + token.length, offset + token.length + 80))
    ) {
      const suggestion = `close it; or, if the ${token[0]} is part of the text, put the other kind of quotes round it all`;
      return { offset, message: `the quote ${token[0]} is not closed`, suggestion };
    }
    if (token !== CST.SCALAR && token !== CST.DOCUMENT) offset += token.length;
  }
  const open = brackets.at(-1);
  if (open === undefined) return undefined;
  if (commentAt !== undefined && commentAt > open) {
    const message = 'the "#" starts a comment, which hides the closing bracket';
    return { offset: commentAt, message, suggestion: "put quotes round the text that holds it" };
  }
  const suggestion = `close it with "${CLOSERS[text[open]!]}"; or, if it is part of a text, put quotes round that text`;
  return { offset: open, message: `the bracket "${text[open]}" is not closed`, suggestion };
}

function followsText(text: string, offset: number): boolean {
  return text.slice(text.lastIndexOf("\n", offset) + 1, offset).trim() !== "";
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}" };

/** A quote that is left open runs on to the next one, which then has words straight after it. */
function isClosed(quotedText: string, after: string): boolean {
  if (quotedText.length < 2 || quotedText.at(-1) !== quotedText[0]) return false;
  return !quotedText.includes("\n") || /^ *(?:[\n#,\]}]|$)/.test(after);
}

function wordsFor(error: YAMLError, line: string): [string, string] {
  if (error.code === "TAB_AS_INDENT") return ["the indent mixes spaces and tabs", "use spaces alone"];
  if (error.code === "MULTIPLE_DOCS") return ["a second YAML document starts here", 'remove the "---" line'];
  if (error.code === "BAD_DQ_ESCAPE") return ["a backslash between double quotes starts an escape", "write it twice"];
  if (/^ *(?:- +)?[\w-]+:[^\s:]/.test(line)) return ["there is no space after the colon", 'write "key: value"'];
  if (/^ *-[^\s-]/.test(line)) return ["there is no space after the dash", 'write "- item"'];
  if (!/:(?: |$)|^ *[-\]}]/.test(line)) {
    return ["this line has no key", 'write it as "key: value"; or, if it carries on the text above, indent it further'];
  }
  if (/(?:: |- ) *["'].*["'] *[^\s,\]}#]/.test(line) && error.code === "UNEXPECTED_TOKEN") {
    return ["the text goes on after its closing quote", "put the other kind of quotes round it all"];
  }
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" || error.code === "MULTILINE_IMPLICIT_KEY") {
    return ["this line reads as a key inside a value", `check its indent, and ${QUOTE_IT}`];
  }
  if (error.code === "BAD_INDENT") return ["the indent is wrong here", "line it up with the entries beside it"];
  return [`this is not valid YAML (${error.message.slice(0, 120)})`, QUOTE_IT];
}
