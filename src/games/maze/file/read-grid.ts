// Reads the walls and marks of a grid. What the marks mean is left to read-marks.ts.
import { quoted } from "../../../kit/english.ts";
import type { Cell, Size } from "../../../kit/grid.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { LONGEST_SIDE, WALL } from "../board.ts";
import type { GridRows } from "./find-grid.ts";
import { isPost, type Row } from "./row-shapes.ts";

export interface Grid extends Size {
  readonly walls: Uint8Array;
  /** What is written in each room that is not blank. */
  readonly marks: ReadonlyMap<Cell, string>;
  /** Where a wall is drawn with a dot. */
  readonly dots: readonly Place[];
  /** Whether a fault left some rooms unread. */
  readonly partial: boolean;
  /** Where a room's mark is, or else its middle. */
  placeOf(cell: Cell): Place;
}

interface Reader extends Size {
  /** The index of each post in a row's text. */
  readonly posts: readonly number[];
  readonly indent: string;
  readonly walls: Uint8Array;
  readonly marks: Map<Cell, string>;
  readonly dots: Place[];
  readonly problems: Problems;
}

function at(row: Row, index: number): Place {
  return { line: row.line, column: index + 1 };
}

function found(character: string | undefined): string {
  if (character === undefined) return "the end of the line";
  return character === " " ? "a space" : quoted(character);
}

export function fitsLimit({ width, height }: Size, place: () => Place, problems: Problems): boolean {
  if (width <= LONGEST_SIDE && height <= LONGEST_SIDE) return true;
  const fault = width > LONGEST_SIDE ? "wide" : "high";
  problems.error(
    place(),
    `the board is too ${fault}: the limit is ${LONGEST_SIDE}x${LONGEST_SIDE} rooms`,
    "make it smaller",
  );
  return false;
}

export function readGrid({ indent, postRows, roomRows }: GridRows, problems: Problems): Grid | undefined {
  const top = postRows[0]!;
  const posts = postsOf(top, indent);
  const [width, height] = [posts.length - 1, roomRows.length];
  const pastLimit = (): Place =>
    width > LONGEST_SIDE ? at(top, posts[LONGEST_SIDE + 1]!) : at(postRows[LONGEST_SIDE + 1]!, 0);
  if (!fitsLimit({ width, height }, pastLimit, problems)) return undefined;
  if (width < 1 || height < 1) {
    problems.error(
      at(top, indent.length),
      "the grid has no rooms",
      'draw rooms such as "| U   X |" between rows of posts',
    );
    return undefined;
  }

  const walls = new Uint8Array(width * height);
  const reader: Reader = { width, height, posts, indent, walls, marks: new Map(), dots: [], problems };
  for (const [y, row] of postRows.entries()) if (isAligned(reader, row)) readPosts(reader, row, y);
  const read = roomRows.map((row, y) => row !== undefined && isAligned(reader, row) && readRooms(reader, row, y));

  function placeOf(cell: Cell): Place {
    const row = roomRows[Math.floor(cell / width)] ?? top;
    const [left, right] = [posts[cell % width]! + 1, posts[(cell % width) + 1]!];
    const offset = row.text.slice(left, right).search(/\S/);
    return at(row, offset < 0 ? (left + right) >> 1 : left + offset);
  }
  return { width, height, walls, marks: reader.marks, dots: reader.dots, partial: read.includes(false), placeOf };
}

/** The columns of the posts, taken from the first row. Its two ends count as posts even if they are mistyped. */
function postsOf(top: Row, indent: string): number[] {
  const text = top.text.trimStart();
  const posts: number[] = [];
  for (let index = 0; index < text.length; index++) {
    if (index === 0 || index === text.length - 1 || isPost(text[index])) posts.push(indent.length + index);
  }
  return posts;
}

/** Tabs are as wide as each editor likes, so a row that has one inside it cannot be read with any certainty. */
function isAligned({ indent, problems }: Reader, row: Row): boolean {
  if (row.text !== "" && !row.text.startsWith(indent)) {
    problems.error(at(row, 0), "this row is not indented like the others", "line it up with them");
    return false;
  }
  const tab = row.text.indexOf("\t", indent.length);
  if (tab >= 0) problems.error(at(row, tab), "there is a tab inside the grid", "use spaces");
  return tab < 0;
}

function hasNothingAfter({ posts, problems }: Reader, row: Row): boolean {
  const end = posts.at(-1)! + 1;
  const extra = row.text.slice(end).trimStart();
  if (extra === "") return true;
  const suggestion = "make the row as wide as the first, and put any notes below the grid";
  problems.error(at(row, row.text.length - extra.length), `${quoted(extra)} lies outside the grid`, suggestion);
  return false;
}

/** Everything to the right of a misplaced post or wall is likely to be out of line too, so that ends the row. */
function readPosts(reader: Reader, row: Row, y: number): void {
  const { posts, width, height, walls, problems } = reader;
  for (const [x, post] of posts.entries()) {
    if (!isPost(row.text[post])) {
      const suggestion = 'write "+" here, under the post in the first row';
      problems.error(at(row, post), `a post belongs here, not ${found(row.text[post])}`, suggestion);
      if (!isPost(row.text[posts[x + 1] ?? -1])) return;
    }
    if (x === width) break;
    const stretch = row.text.slice(post + 1, posts[x + 1]);
    if (!isWall(reader, row, post + 1, stretch)) continue;
    if (y < height) walls[y * width + x]! |= WALL.north;
    if (y > 0) walls[(y - 1) * width + x]! |= WALL.south;
  }
  hasNothingAfter(reader, row);
}

function isWall({ dots, problems }: Reader, row: Row, index: number, stretch: string): boolean {
  if (/^-+$/.test(stretch)) return true;
  if (/^ +$/.test(stretch) || (stretch === "" && index === row.text.length)) return false;
  const suggestion = 'between two posts, write only "-" for a wall or only spaces for none';
  const stray = stretch.search(/[^- ]/);
  if (stretch === "") problems.error(at(row, index), "two posts have no space between them", suggestion);
  else if (/^[. ]+$/.test(stretch)) dots.push(at(row, index + stray));
  else if (stray >= 0) problems.error(at(row, index + stray), `${found(stretch[stray])} is not a wall`, suggestion);
  else problems.error(at(row, index + stretch.indexOf(" ")), "this wall is only partly drawn", suggestion);
  return true;
}

/** Returns whether every room in the row could be read. */
function readRooms(reader: Reader, row: Row, y: number): boolean {
  const { posts, width, walls, marks, dots, problems } = reader;
  let whole = true;
  for (const [x, post] of posts.entries()) {
    const edge = row.text[post] ?? " ";
    if (edge === ".") dots.push(at(row, post));
    else if (edge !== "|" && edge !== " ") {
      const suggestion = 'under a post, write "|" for a wall or a space for none; marks go between the posts';
      problems.error(at(row, post), `${found(edge)} is in a wall's place`, suggestion);
      whole = false;
    }
    if (edge !== " " && x < width) walls[y * width + x]! |= WALL.west;
    if (edge !== " " && x > 0) walls[y * width + x - 1]! |= WALL.east;
    if (x === width) break;

    const inside = row.text.slice(post + 1, posts[x + 1]);
    if (inside.includes("|")) {
      problems.error(at(row, post + 1 + inside.indexOf("|")), "this wall is out of line", "move it under a post");
      return false;
    }
    if (inside.trim() !== "") marks.set(y * width + x, inside.trim());
  }
  return hasNothingAfter(reader, row) && whole;
}
