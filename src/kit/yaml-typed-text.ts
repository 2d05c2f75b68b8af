// YAML gives a meaning to some things that people type as plain words. Where only the words can have been meant they
// are kept, and where either can, the author is warned.
import { type Document, isScalar, type Scalar, visit, type YAMLSeq } from "yaml";
import { quoted } from "./english.ts";
import { printable } from "./text.ts";

export type Report = (offset: number, message: string, suggestion: string) => void;

const PUT_QUOTES = "to keep it, put quotes round the whole text";

/** How far along a line to look for what stands beside a value. */
const REACH = 300;

const SENTENCE_END = /[.!?…]["'”’)]?$/;

/** Words that no phrase ends with, so a "#" after one has cut the phrase short. */
const LEADS_ON = /(?:^| )(?:a|an|the|of|and|or|with|press|dial|marked|number)$/i;

/**
 * A scalar's value. One that would not be written back the same, such as 0451, 1.10 or True, stays text, and the
 * schema decides what it is.
 */
export function typedValue(scalar: Scalar, text: string): unknown {
  const { value, source = "" } = scalar;
  if (scalar.type !== "PLAIN") return printable(String(value));
  const typed = (symbolsBefore(scalar, text) + source).trimEnd();
  if (typed === "") return null;
  return typeof value !== "string" && String(value) === typed ? value : printable(typed);
}

/** An anchor or a tag that can only be the start of the text: "&c." is no name, and no file has tags of its own. */
function symbolsBefore({ anchor, tag, range }: Scalar, text: string): string {
  const isText = anchor ? /[.,;:!?]$/.test(anchor) : tag !== undefined && !tag.startsWith("tag:");
  if (!isText) return "";
  const before = text.slice(Math.max(0, range![0] - REACH), range![0]);
  return /(?<=^|[\s[{,])(?:[&!]\S* +)*[&!]\S* *$/.exec(before)?.[0] ?? "";
}

export function warnOfLostText(document: Document, text: string, warn: Report): void {
  const anchored: Scalar[] = [];
  const aliases = new Set<string>();
  visit(document, {
    Alias: (_, alias) => void aliases.add(alias.source),
    Seq: (_, list) => warnOfBrackets(list, warn),
    Scalar(_, scalar) {
      if (scalar.anchor && symbolsBefore(scalar, text) === "") anchored.push(scalar);
      if (scalar.type === "QUOTE_DOUBLE") warnOfEscape(scalar, text, warn);
      if (scalar.type?.startsWith("BLOCK")) warnOfSwallowedField(scalar, text, warn);
      if (scalar.type !== "PLAIN") return;
      warnOfComment(scalar, text, warn);
      warnOfJoinedItem(scalar, text, warn);
    },
  });
  for (const { anchor, range, value } of anchored) {
    if (aliases.has(anchor!) || typeof value === "number") continue;
    warn(range![0], `${quoted(`&${anchor}`)} is read as a YAML anchor, and left out of the text`, PUT_QUOTES);
  }
}

function warnOfComment({ source = "", range }: Scalar, text: string, warn: Report): void {
  const end = range![1];
  const [, gap, comment] = /^( +|\n +)(#.*)/.exec(text.slice(end, end + REACH)) ?? [];
  if (comment === undefined || !/\p{L}{2}/u.test(source) || !continuesText(source, gap!, comment.trimEnd())) return;
  const message = `${quoted(comment)} is read as a comment, so the text ends at ${quoted(source.split(" ").at(-1)!)}`;
  warn(end + gap!.length, message, `${PUT_QUOTES}; if it is a comment, put two spaces before the # and one after it`);
}

/** Whether a comment reads as the rest of the words before it. */
function continuesText(words: string, gap: string, comment: string): boolean {
  const isProse = /^\p{Lu}| /u.test(words);
  if (gap.startsWith("\n")) return isProse && !SENTENCE_END.test(words) && /^#\d/.test(comment);
  if (/^#[^\s#]/.test(comment)) return isProse || /^#\d/.test(comment);
  if (gap !== " " || !isProse || SENTENCE_END.test(words)) return false;
  const finishesSentence = words.split(" ").length > 2 && /^#+ \P{Lu}/u.test(comment) && SENTENCE_END.test(comment);
  return /^#+(?: \d|$)/.test(comment) || LEADS_ON.test(words) || finishesSentence;
}

/** An item of a list that is indented too far becomes part of the item above it. */
function warnOfJoinedItem({ range }: Scalar, text: string, warn: Report): void {
  const [start, end] = range!;
  const dash = text.slice(start, end).search(/\n +- /);
  if (dash < 0 || !/- +$/.test(text.slice(Math.max(0, start - REACH), start))) return;
  const suggestion = "line its dash up with the one above; or, if it is one text, put quotes round it";
  warn(start + dash + 1, "this line is indented further than the item above, so it is joined to that item", suggestion);
}

/** A field that is indented as far as the block of text above it becomes the last line of that text. */
function warnOfSwallowedField({ range }: Scalar, text: string, warn: Report): void {
  const block = text.slice(range![0], range![1]).trimEnd();
  const lastLine = block.lastIndexOf("\n") + 1;
  const field = /^ +([a-z_]+:)(?: |$)/.exec(block.slice(lastLine))?.[1];
  if (field === undefined || !SENTENCE_END.test(block.slice(0, lastLine).trimEnd())) return;
  const message = `${quoted(field)} is indented as far as the text above it, so it is read as part of that text`;
  warn(range![0] + lastLine, message, "if it is a field, move it to the left");
}

/** \n, \t, \", \\ and character codes are surely meant, unless they are in a Windows path. */
function warnOfEscape({ range }: Scalar, text: string, warn: Report): void {
  const written = text.slice(range![0], range![1]);
  const isPath = /\b[A-Z]:\\[^\\n]|\b[A-Z]:\\n[a-z]/.test(written);
  const lost = [...written.matchAll(/\\./g)].find(([pair]) => !(isPath ? /\\["\\]/ : /\\[nt"\\/uUx ]/).test(pair));
  if (!lost) return;
  const message = `between double quotes, ${lost[0]} is read as an escape, and not shown as typed`;
  warn(range![0] + lost.index, message, "write the backslash twice, or use single quotes");
}

/** A sentence in square brackets is a list, which loses the brackets and is split at each comma. */
function warnOfBrackets({ flow, items, range }: YAMLSeq, warn: Report): void {
  if (!flow || !items.every((item) => isScalar(item) && item.type === "PLAIN")) return;
  const [first = "", ...rest] = items.map((item) => (item as Scalar).source!);
  const isOneSentence = /^\p{Lu}/u.test(first) && rest.every((part) => /^\P{Lu}/u.test(part));
  if (!isOneSentence || !SENTENCE_END.test(rest.at(-1) ?? first)) return;
  const loss = rest.length > 0 ? "is split at its commas" : "loses its brackets";
  warn(range![0], `a text in square brackets is read as a list, and ${loss}`, PUT_QUOTES);
}
