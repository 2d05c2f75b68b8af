// Splits an RLG327 description file into entries and their fields, without yet reading any value.
import { quoted } from "../../../kit/english.ts";
import { type CourseProblems, DROPS_ENTRY } from "./course-problems.ts";

export type Subject = "MONSTER" | "OBJECT";

export interface Field {
  /** In upper case. */
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

export interface Entry {
  readonly line: number;
  readonly fields: Field[];
  /** Set if the entry's structure is broken, so that its fields cannot be trusted. */
  fault?: { readonly line: number; readonly message: string; readonly suggestion: string };
}

const LONGEST_DESC_LINE = 77;

function keywords(line: string): string {
  return line.trim().replace(/\s+/g, " ").toUpperCase();
}

const isBegin = (words: string): boolean => /^BEGIN(?: MONSTER| OBJECT)?$/.test(words);
const isEnd = (words: string): boolean => /^END(?: MONSTER| OBJECT)?$/.test(words);

/** What a file describes: that of its first entry, or else of its header. */
export function subjectOf(text: string): Subject | undefined {
  const found =
    /^[ \t]*BEGIN[ \t]+(MONSTER|OBJECT)[ \t]*$/im.exec(text) ??
    /^\s*RLG327\s+(MONSTER|OBJECT)/i.exec(text.slice(0, 1000));
  return found?.[1]?.toUpperCase() as Subject | undefined;
}

export function splitEntries(text: string, subject: Subject, problems: CourseProblems): Entry[] {
  const lines = text.split("\n");
  const words = lines.map(keywords);
  const entries: Entry[] = [];
  const lastDot = words.lastIndexOf(".");
  let entry: Entry | undefined;
  let strayLine = -1;

  function requireExact(at: number, written: string, wanted: string): void {
    if (written !== wanted)
      problems.minorViolation({ line: at + 1 }, `${quoted(written)} is not as the course writes it`, `write ${wanted}`);
  }

  /** Reads a DESC field, and returns the index of the last line that it consumed. */
  function readDescription(open: Entry, at: number, firstWords: string): number {
    const dot = at < lastDot ? words.indexOf(".", at + 1) : -1;
    if (dot < 0 || runsIntoAnotherDescription(words, at, dot)) {
      open.fault ??= {
        line: at + 1,
        message: "this DESC is never closed",
        suggestion: 'end it with a line that holds only "."',
      };
      let last = at;
      while (last + 1 < words.length && !isBegin(words[last + 1]!)) last++;
      entry = undefined;
      return last;
    }
    if (firstWords)
      problems.minorViolation({ line: at + 1 }, "text follows DESC on its own line", "start it on the next line");
    if (lines[dot] !== ".")
      problems.minorViolation(
        { line: dot + 1 },
        `there is a space beside the "." that ends DESC, ${DROPS_ENTRY}`,
        'leave only "." on the line',
      );
    for (let inside = at + 1; inside < dot; inside++) {
      if (lines[inside]!.length > LONGEST_DESC_LINE) {
        problems.minorViolation(
          { line: inside + 1 },
          `this DESC line is over ${LONGEST_DESC_LINE} characters`,
          "break it in two",
        );
      }
      if (isBegin(words[inside]!) || isEnd(words[inside]!)) {
        problems.warning(
          { line: inside + 1 },
          `${words[inside]} is inside a DESC, so it is read as text`,
          'if that is wrong, close the DESC with "." first',
        );
      }
    }
    const value = [firstWords, ...lines.slice(at + 1, dot)]
      .map((line) => line.trim().replace(/\s+/g, " "))
      .join("\n")
      .trim();
    open.fields.push({ name: "DESC", value, line: at + 1 });
    return dot;
  }

  function markUnclosed(): void {
    if (entry)
      entry.fault ??= {
        line: entry.line,
        message: "this entry has no END",
        suggestion: "add a line END after its last field",
      };
  }

  for (let at = readHeader(lines, words, subject, problems); at < lines.length; at++) {
    const line = lines[at]!.trim();
    if (line === "") continue;
    if (words[at] === `BEGIN ${subject}`) {
      markUnclosed();
      requireExact(at, line.replace(/\s+/, " "), words[at]!);
      entry = { line: at + 1, fields: [] };
      entries.push(entry);
    } else if (!entry) {
      if (strayLine < (entries.at(-1)?.line ?? 0)) {
        problems.violation(
          { line: at + 1 },
          `${quoted(line)} is outside any entry, and is ignored`,
          `remove it, or start an entry with BEGIN ${subject}`,
        );
        strayLine = at + 1;
      }
    } else if (isEnd(words[at]!)) {
      requireExact(at, line, "END");
      entry = undefined;
    } else {
      const [name = ""] = line.split(/\s/, 1);
      const value = line.slice(name.length).trim();
      requireExact(at, name, name.toUpperCase());
      if (name.toUpperCase() === "DESC") at = readDescription(entry, at, value);
      else entry.fields.push({ name: name.toUpperCase(), value, line: at + 1 });
    }
  }
  markUnclosed();
  return entries;
}

/**
 * Whether the "." that was found closes a later DESC. A description may hold any text, but END, BEGIN and DESC in that
 * order mean that this one was never closed.
 */
function runsIntoAnotherDescription(words: readonly string[], from: number, dot: number): boolean {
  const signs = [isEnd, isBegin, (line: string): boolean => /^DESC\b/.test(line)];
  let seen = 0;
  for (let at = from + 1; at < dot && seen < signs.length; at++) if (signs[seen]!(words[at]!)) seen++;
  return seen === signs.length;
}

/** Returns the line after the header, if there is one. */
function readHeader(
  lines: readonly string[],
  words: readonly string[],
  subject: Subject,
  problems: CourseProblems,
): number {
  const header = `RLG327 ${subject} DESCRIPTION 1`;
  const at = Math.max(
    0,
    words.findIndex((line) => line !== ""),
  );
  const suggestion = `make the first line ${header}`;
  if (words[at] === header) {
    if (at > 0 || lines[at] !== header)
      problems.minorViolation(
        { line: at + 1 },
        `the header is not exact${lines[at]!.trim() === header ? ": it has space before or after it" : ""}`,
        suggestion,
      );
    return at + 1;
  }
  const missing = isBegin(words[at]!) || words[at] === "";
  problems.violation(
    { line: at + 1 },
    missing ? "the header is missing" : `the header is ${quoted(lines[at]!.trim())}`,
    suggestion,
  );
  return missing ? at : at + 1;
}
