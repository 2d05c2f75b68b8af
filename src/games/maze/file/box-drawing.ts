// Redraws a board of box characters, such as the game shows, in "+", "-" and "|". Every line and column keeps its place,
// so the one grid reader can report a fault where the author sees it.
import { lowest } from "../../../kit/numbers.ts";
import { LONGEST_SIDE } from "../board.ts";
import { ROOM_WIDTH } from "../text-map.ts";
import { indentOf, type Row } from "./row-shapes.ts";

const BOX = /[\u2500-\u257f▪]/;
const HORIZONTAL = /[-─━═┄┅┈┉╌╍]/;
const VERTICAL = /[|│┃║┆┇┊┋╎╏]/;
/** Where walls meet or end: a "+", or any box character that is not a straight line. */
const JOINT = new RegExp(`\\+|(?!${HORIZONTAL.source}|${VERTICAL.source})${BOX.source}`);
/** What stands for a thing in a room. */
const MARK = /[\p{L}\d]/u;
const BOTTOM_EDGE = /^\s*[└┗╚╰][─━═┴┻╩]*[┘┛╝╯]$/;

/** More of a row than any board within the limit needs. The rest is not read. */
const LONGEST_ROW = 16 * LONGEST_SIDE;

/** What the game draws that is not part of the board: floor, footsteps, arrows, dead monsters and warning signs. */
const TRACES = /[.·•←↑→↓%"&^~]/g;

/** Only a row of posts has a joint or a level wall in it. */
function mustBePosts({ text }: Row): boolean {
  return HORIZONTAL.test(text) || JOINT.test(text);
}

/** Whether a line has nothing but lines and marks in it. A title or a note has words. */
function isDrawn({ text }: Row): boolean {
  // That is four letters together, or two words unless the second begins "pi", as "pit" does, or the "=" of "K = kobold".
  return !/\p{L}(?:\p{L}{3}| \p{L}{2}(?<![Pp][Ii]))|=/u.test(text);
}

/** The rows of the largest drawing, if it needs to be redrawn. Others are boxes round a title or a note. */
export function findBoxRows(lines: readonly Row[]): Row[] {
  const drawings: Row[][] = [[]];
  for (const row of lines) {
    const open = drawings.at(-1)!;
    // Words inside a drawing are a fault to report, if its rows go on beside them.
    const isInside = open.length > 1 && VERTICAL.test(row.text.trimStart()[0]!);
    if (open.length === 0 ? isDrawn(row) && mustBePosts(row) : isDrawn(row) || isInside) open.push(row);
    else if (open.length > 0) drawings.push([]);
    if (isRuleAbove(open, row)) open.shift();
    if (BOTTOM_EDGE.test(row.text)) drawings.push([]);
  }
  const largest = lowest(drawings, (rows) => -rows.filter(isDrawn).length)!;
  const rows = largest.slice(0, largest.findLastIndex(mustBePosts) + 1);
  return rows.length > 2 && (rows.some(({ text }) => BOX.test(text)) || hasPlainWalls(rows)) ? rows : [];
}

/** Whether a drawing is as the game's is on an ASCII terminal: whole, but with no "+" along a straight wall. */
function hasPlainWalls(rows: readonly Row[]): boolean {
  if (rows.length > 2 * LONGEST_SIDE + 1 || rows.some(({ text }) => text.length > LONGEST_ROW)) return false;
  const columns = postColumns(rows);
  const postRows = rows.filter(mustBePosts);
  const arePostsAll = (allowed: string): boolean =>
    postRows.every(({ text }) => columns.every((column) => allowed.includes(text[column] ?? " ")));
  return !arePostsAll("+") && arePostsAll("+-|");
}

/** Whether a drawing so far is only a rule under the title, which `row` follows. */
function isRuleAbove(rows: readonly Row[], row: Row): boolean {
  return rows.length === 2 && rows[1] === row && mustBePosts(row) && !JOINT.test(rows[0]!.text);
}

export function withoutBoxes(text: string): string {
  return text.replace(new RegExp(BOX, "g"), " ");
}

export function redrawn(drawing: readonly Row[]): Row[] {
  // A picture of a finished try has U where the try ended, and @ where it began.
  const isEnding = ["@", "U"].every((mark) => drawing.some(({ text }) => text.includes(mark)));
  const rows = drawing.slice(0, 2 * LONGEST_SIDE + 3).map(({ line, text }) => {
    const plain = text.slice(0, LONGEST_ROW).replace(TRACES, " ");
    return { line, text: (isEnding ? plain.replace("U", " ").replace("@", "U") : plain).trimEnd() };
  });
  const posts = new Set(postColumns(rows));
  const end = [...posts].at(-1)! + 1;
  let wasPosts = false;
  return rows.map((row) => {
    const isPosts = !wasPosts || mustBePosts(row);
    wasPosts = isPosts;
    const characters = (isPosts ? row.text.padEnd(end) : row.text).split("").map((character, column) => {
      if (isPosts && posts.has(column)) return MARK.test(character) ? character : "+";
      if (HORIZONTAL.test(character)) return "-";
      return VERTICAL.test(character) ? "|" : character;
    });
    return { line: row.line, text: characters.join("") };
  });
}

/** A post shows only where walls meet or end, so those along a straight wall are found from the spacing of the rest. */
function postColumns(rows: readonly Row[]): number[] {
  const left = Math.min(...rows.filter(mustBePosts).map((row) => indentOf(row).length));
  const seen = [...new Set([left, ...columnsWith(JOINT, rows)])].sort((a, b) => a - b);
  const span = seen.at(-1)! - left;
  const spacing = seen.reduce((divisor, column) => greatestCommonDivisor(divisor, column - left), 0);
  if (spacing < 2) return seen;

  const usual = ROOM_WIDTH + 1;
  const marks = columnsWith(MARK, rows);
  const step = spacing % usual === 0 && marks.every((column) => (column - left) % usual !== 0) ? usual : spacing;
  return Array.from({ length: span / step + 1 }, (_, index) => left + index * step);
}

function columnsWith(pattern: RegExp, rows: readonly Row[]): number[] {
  const everywhere = new RegExp(pattern, "gu");
  const columns = new Set<number>();
  for (const { text } of rows) for (const { index } of text.matchAll(everywhere)) columns.add(index);
  return [...columns];
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
