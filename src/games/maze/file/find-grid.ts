// Tells a file's grid from the title above it and the notes below it. A damaged row must still count as a row, or
// its fault would pass unseen as a note.
import { lowest } from "../../../kit/numbers.ts";
import type { Problems } from "../../../kit/problems.ts";

export interface Row {
  readonly line: number;
  /** With its indent, and with no trailing space. */
  readonly text: string;
}

export interface GridRows {
  readonly above: readonly Row[];
  readonly indent: string;
  readonly postRows: readonly Row[];
  /** One between each two rows of posts. It is missing where that fault has been reported. */
  readonly roomRows: readonly (Row | undefined)[];
}

/** The part of a line that is looked at to tell what it is. */
const GLANCE = 400;

export function isPost(character: string | undefined): boolean {
  return character === "+" || character === "o" || character === "O";
}

function share(text: string, pattern: RegExp): number {
  return (text.match(pattern)?.length ?? 0) / text.length;
}

/** Two posts or more, and little else but walls. */
function looksLikePosts(line: string): boolean {
  const text = line.trimStart().slice(0, GLANCE);
  if (/^\+[-=_–—]+\+/.test(text) && text.endsWith("+")) return true;
  return /^[^|]?[-. ]*[+o][^+o]+[+o]|^[+o]-{2}/i.test(text) && share(text, /[^-+o. ]/gi) <= 0.25;
}

function looksLikeRooms(line: string): boolean {
  const text = line.trimStart().slice(0, GLANCE);
  return /^\|.*\|$/.test(text) || /^(?:[\s|.@ukodsx]|pit|p|g\d*)+$/i.test(text);
}

export function hasGrid(text: string): boolean {
  return text.split("\n").some(looksLikePosts);
}

function indentOf({ text }: Row): string {
  return text.slice(0, text.length - text.trimStart().length);
}

/** The indent that most rows have, so that one stray row takes the blame itself. */
function commonIndent(rows: readonly Row[]): string {
  const counts = new Map<string, number>();
  for (const indent of rows.map(indentOf)) counts.set(indent, (counts.get(indent) ?? 0) + 1);
  return lowest(counts.keys(), (indent) => -counts.get(indent)!)!;
}

export function findGrid(text: string, problems: Problems): GridRows | undefined {
  const lines = text
    .split("\n")
    .flatMap((line, index) => (line.trim() ? { line: index + 1, text: line.trimEnd() } : []));
  const first = lines.findIndex((row, index) => opensGrid(row, lines[index + 1], lines[index + 2]));
  const top = lines[first];
  if (!top) return undefined;

  const margin = indentOf(top).length;
  // A row of rooms can hold nothing but ogres, which look like posts. It has none in the first column.
  const isPosts = (row: Row | undefined): boolean =>
    row !== undefined && looksLikePosts(row.text) && (/[+-]/.test(row.text) || isPost(row.text[margin]));
  const postRows = [top];
  const roomRows: (Row | undefined)[] = [];
  let next = first + 1;
  for (let last = top; next < lines.length; postRows.push(last)) {
    const [row, after] = [lines[next]!, lines[next + 1]];
    if (isPosts(row)) {
      roomRows.push(rowBetween(last, row, problems));
      [last, next] = [row, next + 1];
    } else if (after && closesRooms(last, row, after, isPosts(after))) {
      roomRows.push(row);
      [last, next] = [after, next + 2];
    } else if (row.text[margin] === "|" && hasWallsUnderPosts(row, top)) {
      const mend = `add one such as "${top.text.trim().slice(0, 9)}" on the next line`;
      problems.error({ line: row.line, column: margin + 1 }, "this row of rooms has no row of posts below it", mend);
      roomRows.push(row);
      [last, next] = [{ line: row.line, text: top.text }, next + 1];
    } else {
      break;
    }
  }
  warnOfStrays(lines[first - 1], top, lines.slice(next), problems);
  return { above: lines.slice(0, first), indent: commonIndent(postRows), postRows, roomRows };
}

/** A title may be ruled off or decorated with what looks like a row of posts. No grid follows such a row. */
function opensGrid(row: Row, second: Row | undefined, third: Row | undefined): boolean {
  if (!looksLikePosts(row.text)) return false;
  if (!second || second.text.includes("|") || looksLikeRooms(second.text)) return true;
  const alike = (other: Row | undefined): boolean =>
    other !== undefined && looksLikePosts(other.text) && other.text.length === row.text.length;
  return alike(second) || (alike(third) && third!.line === row.line + 2);
}

/** Whether `row` is a row of rooms and `after` the posts below it, though one of them may be damaged. */
function closesRooms(before: Row, row: Row, after: Row, afterIsPosts: boolean): boolean {
  if (afterIsPosts) return looksLikeRooms(row.text) || row.text.includes("|") || after.line === before.line + 2;
  return looksLikeRooms(row.text) && row.text.includes("|") && /^\s*\+|^\s*o.*-/i.test(after.text);
}

function hasWallsUnderPosts(row: Row, top: Row): boolean {
  const walls = [...row.text.slice(0, GLANCE).matchAll(/\|/g)];
  return looksLikeRooms(row.text) && walls.every(({ index }) => isPost(top.text[index]));
}

/** A row of empty rooms that is open at both ends is all spaces, which an editor may have trimmed. */
function rowBetween(above: Row, below: Row, problems: Problems): Row | undefined {
  if (below.line > above.line + 1) return { line: above.line + 1, text: "" };
  const place = { line: below.line, column: indentOf(below).length + 1 };
  problems.error(place, "two rows of posts have no row of rooms between them", "add the rooms, or remove one row");
  return undefined;
}

/** A grid that has lost its top row, or been cut in two, would otherwise be read as a smaller board. */
function warnOfStrays(before: Row | undefined, top: Row, notes: readonly Row[], problems: Problems): void {
  const column = indentOf(top).length + 1;
  if (before?.text[column - 1] === "|" && hasWallsUnderPosts(before, top)) {
    problems.error({ line: before.line, column }, "this row of rooms has no row of posts above it", "add the top wall");
  }
  const stray = notes.find((row) => looksLikePosts(row.text) && row.text.length === top.text.length);
  if (stray) {
    const message = `this looks like part of the grid, but the notes began on line ${notes[0]!.line}`;
    problems.warning({ line: stray.line, column }, message, "if it is, remove or mend that line");
  }
}
