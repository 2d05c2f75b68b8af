// Interprets the marks in a grid, which mean different things in Undercroft's boards and in micromouse files.
import { quoted } from "../../../kit/english.ts";
import { type Cell, cellsIn, type Size } from "../../../kit/grid.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import {
  type Board,
  beyond,
  MARKS,
  MOST_GOLD,
  OUTSIDE,
  PLAYER_MARK,
  SIDES,
  type Thing,
  WALL,
  type Walls,
} from "../board.ts";
import type { Grid } from "./read-grid.ts";

export const USUAL_GOLD = 10;

/** The side of the micromouse contest's own maze, whose goal is always its centre. */
const CONTEST_SIDE = 16;

const THING_BY_MARK = new Map<string, Thing>([
  ...Object.entries(MARKS).map(([thing, mark]): [string, Thing] => [mark, thing as Thing]),
  ["PIT", "pit"],
]);

const KNOWN_MARKS = "use one of U, K, O, D, P, Pit, S, X, and G or G25 for gold";

export type Contents = Pick<Board, "start" | "walls" | "things" | "gold">;

export function isMicromouse({ marks }: Grid): boolean {
  return [...marks.values()].every((mark) => /^[sg@]$/i.test(mark));
}

export function cellsMarked({ marks }: Grid, ...wanted: string[]): Cell[] {
  return [...marks].filter(([, mark]) => wanted.includes(mark.toUpperCase())).map(([cell]) => cell);
}

export function onlyStart(grid: Grid, mark: string, problems: Problems): Cell | undefined {
  const [start, ...others] = cellsMarked(grid, mark);
  for (const other of others) {
    const message = `this is a second start; the first is on line ${grid.placeOf(start!).line}`;
    problems.error(grid.placeOf(other), message, `keep only one ${mark}`);
  }
  return start;
}

export function readOwnMarks(grid: Grid, top: Place, problems: Problems): Contents {
  const things = new Array<Thing>(grid.walls.length).fill("nothing");
  const gold = new Map<Cell, number>();
  for (const [cell, written] of grid.marks) {
    const mark = written.toUpperCase();
    if (/^G\d*$/.test(mark)) {
      things[cell] = "gold";
      gold.set(cell, Number(mark.slice(1) || USUAL_GOLD));
      if (gold.get(cell)! > MOST_GOLD)
        problems.error(grid.placeOf(cell), "this is too much gold", `the limit is ${MOST_GOLD}`);
    } else if (THING_BY_MARK.has(mark)) {
      things[cell] = THING_BY_MARK.get(mark)!;
    } else if (mark !== PLAYER_MARK) {
      problems.error(grid.placeOf(cell), ...markFault(written));
    }
  }
  for (const dot of grid.dots) problems.error(dot, 'a "." is a wall only in a micromouse file', 'use "-" or "|"');
  const start = onlyStart(grid, PLAYER_MARK, problems);
  if (start === undefined && !grid.partial) problems.error(top, "the board has no start", "put a U in one room");
  return { start: start ?? 0, walls: grid.walls, things, gold };
}

function markFault(written: string): [string, string] {
  if (/^g\s+\d+$/i.test(written))
    return [`${quoted(written)} has a space in it`, "write the amount straight after the G"];
  if (/^[ukodpsgx]\s*[ukodpsgx]$/i.test(written))
    return [`${quoted(written)} is two things in one room`, "keep one of them"];
  return [`${quoted(written)} is not a mark`, KNOWN_MARKS];
}

export function readMicromouseMarks(grid: Grid, top: Place, problems: Problems): Contents {
  const { width, height } = grid;
  const message = "with no U, this was read as a micromouse file: S is the start, and G or @ an exit";
  problems.warning(top, message, "for an ordinary board, put a U in one room");

  const start = onlyStart(grid, "S", problems) ?? (height - 1) * width;
  const marked = cellsMarked(grid, "G", "@");
  const centre = { x: CONTEST_SIDE / 2 - 1, y: CONTEST_SIDE / 2 - 1, width: 2, height: 2 };
  const goals =
    marked.length === 0 && width === CONTEST_SIDE && height === CONTEST_SIDE ? cellsIn(grid, centre) : marked;
  if (goals.includes(start))
    problems.error(grid.placeOf(start), "the start is also a goal", "put an S in another room");

  const things = new Array<Thing>(grid.walls.length).fill("nothing");
  for (const goal of goals) things[goal] = "exit";
  return { start, walls: withGapsClosed(grid), things, gold: new Map() };
}

/** The sides of a room, as wall bits, that face the outside of the board. */
export function outerSides(size: Size, cell: Cell): Walls {
  return SIDES.reduce((bits, side) => (beyond(size, cell, side) === OUTSIDE ? bits | WALL[side] : bits), 0);
}

/** A grid's walls, with no gap in the outer wall at the rooms that `where` chooses. */
export function withGapsClosed(grid: Grid, where: (cell: Cell) => boolean = () => true): Uint8Array {
  return grid.walls.map((walls, cell) => (where(cell) ? walls | outerSides(grid, cell) : walls));
}
