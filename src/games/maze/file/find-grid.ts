// Finds the grid in a board file, between the title above it and the notes below it.
import { commonest } from "../../../kit/numbers.ts";
import type { Problems } from "../../../kit/problems.ts";
import { LONGEST_SIDE } from "../board.ts";
import {
  fitsUnder,
  indentOf,
  isPost,
  isTitleBox,
  looksLikePosts,
  looksLikeRooms,
  type Row,
  startOf,
} from "./row-shapes.ts";

export interface GridRows {
  readonly above: readonly Row[];
  readonly indent: string;
  /** The rows of posts. Where one is missing, an error has been reported and a copy of the first takes its place. */
  readonly postRows: readonly Row[];
  /** The rows of rooms, one between each two rows of posts. A missing one is undefined, and has been reported. */
  readonly roomRows: readonly (Row | undefined)[];
}

/** A row of rooms with the posts below it, and how many lines they take up. */
interface RowPair {
  readonly rooms: Row | undefined;
  readonly posts: Row;
  readonly lines: number;
}

export function findGrid(lines: readonly Row[], problems: Problems): GridRows | undefined {
  const first = lines.findIndex((_, index) => opensGrid(lines, index));
  const top = lines[first];
  if (!top) return undefined;

  const postRows = [top];
  const roomRows: (Row | undefined)[] = [];
  const before = lines[first - 1];
  if (before && fitsUnder(top, before)) {
    problems.error(startOf(before), "this row of rooms has no row of posts above it", "add the top wall");
    postRows.push(top);
    roomRows.push(before);
  }

  let next = first + 1;
  // Reading stops at one row past the limit, which is enough for the board to be refused.
  while (next < lines.length && roomRows.length <= LONGEST_SIDE) {
    const pair = nextRowPair(top, postRows.at(-1)!, lines[next]!, lines[next + 1], problems);
    if (!pair) break;
    roomRows.push(pair.rooms);
    postRows.push(pair.posts);
    next += pair.lines;
  }
  if (roomRows.length <= LONGEST_SIDE) warnOfCutGrid(top, lines.slice(next), problems);
  return { above: lines.slice(0, first), indent: commonIndent(postRows), postRows, roomRows };
}

/** A title may be ruled off or boxed with what looks like a row of posts. No rooms follow such a row. */
function opensGrid(lines: readonly Row[], index: number): boolean {
  const [before, row, second, third] = [lines[index - 1], lines[index]!, lines[index + 1], lines[index + 2]];
  if (!looksLikePosts(row.text) || (before && isTitleBox(row, before))) return false;
  if (!second) return true;
  if (second.text.includes("|") || looksLikeRooms(second.text)) return !isTitleBox(row, second);
  const alike = (other: Row | undefined): other is Row =>
    other !== undefined && looksLikePosts(other.text) && other.text.length === row.text.length;
  return alike(second) || (alike(third) && third.line === row.line + 2);
}

/** The pair of rows that follows the row of posts `last`, or undefined if the notes begin there. */
function nextRowPair(top: Row, last: Row, row: Row, after: Row | undefined, problems: Problems): RowPair | undefined {
  // A row of rooms that holds only ogres ("O") looks like a row of posts, but it has no post in the first column.
  const isPosts = ({ text }: Row): boolean =>
    looksLikePosts(text) && (/[+-]/.test(text) || isPost(text[indentOf(top).length]));

  if (isPosts(row)) {
    // A row of posts of another length, with no rooms above it, is only a rule that sets off the notes.
    if (row.text.trim().length !== top.text.trim().length) return undefined;
    return { rooms: emptyRooms(last, row, problems), posts: row, lines: 1 };
  }
  if (after) {
    const walled = row.text.includes("|");
    const closed = isPosts(after)
      ? walled || looksLikeRooms(row.text) || after.line === last.line + 2
      : fitsUnder(top, row) && /^\s*\+|^\s*o.*-/i.test(after.text);
    if (closed) return { rooms: row, posts: after, lines: 2 };
  }
  if (!fitsUnder(top, row) && !(looksLikeRooms(row.text) && fitsUnder(top, after))) return undefined;
  const suggestion = `add one such as "${top.text.trim().slice(0, 9)}" on the next line`;
  problems.error(startOf(row), "this row of rooms has no row of posts below it", suggestion);
  return { rooms: row, posts: top, lines: 1 };
}

/** A row of empty rooms that is open at both ends is all spaces, which an editor may have trimmed. */
function emptyRooms(above: Row, below: Row, problems: Problems): Row | undefined {
  if (below.line > above.line + 1) return { line: below.line - 1, text: "" };
  const suggestion = "add the rooms, or remove one row";
  problems.error(startOf(below), "two rows of posts have no row of rooms between them", suggestion);
  return undefined;
}

/** A grid that a stray line has cut in two would otherwise be read as a smaller board. */
function warnOfCutGrid(top: Row, notes: readonly Row[], problems: Problems): void {
  const stray = notes.find((row) => looksLikePosts(row.text) && row.text.length === top.text.length);
  if (!stray) return;
  const message = `this looks like part of the grid, but the notes began on line ${notes[0]!.line}`;
  problems.warning(startOf(stray), message, "if it is, remove or mend that line");
}

/** The indent that most rows have, so that an error is reported on the one stray row and not on all the others. */
function commonIndent(rows: readonly Row[]): string {
  return commonest(rows.map(indentOf))!;
}
