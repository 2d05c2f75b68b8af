// The marks of mazes from books and exercises: S or A to start, and E, B or a gap in the outer wall to leave.
import { type Cell, cellsWhere } from "../../../kit/grid.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { beyond, MARKS, OUTSIDE, openSides, PLAYER_MARK } from "../board.ts";
import type { Grid } from "./read-grid.ts";
import { type Contents, cellsMarked, onlyStart, outerSides, readOwnMarks, withGapsClosed } from "./read-marks.ts";

/** The first of these that a board has is its start. So S is a sword on a board with a U or an A. */
const STARTS = [PLAYER_MARK, "A", "S", "@"];
const EXITS = ["E", "B", "F", MARKS.exit];

/** Whether a grid of lines has such a start and such an exit, and no U. */
export function hasPuzzleMarks(grid: Grid): boolean {
  const has = (...marks: string[]): boolean => cellsMarked(grid, ...marks).length > 0;
  return !has(PLAYER_MARK) && has("S", "A") && has("E", "B", "F");
}

/** Whether a grid has a start mark, or else a gap that could be the way in and no marks at all. */
export function hasStart(grid: Grid): boolean {
  if (grid.marks.size > 0) return cellsMarked(grid, ...STARTS).length > 0;
  return grid.walls.some((_, cell) => isGap(grid, cell));
}

/** Reads the marks as Undercroft's own that they stand for. */
export function readPuzzleMarks(grid: Grid, top: Place, problems: Problems): Contents {
  const startMark = STARTS.find((mark) => cellsMarked(grid, mark).length > 0);
  const isOwn = startMark === PLAYER_MARK;
  const start = startMark ? onlyStart(grid, startMark, problems) : firstGap(grid, top, problems);
  const marked = cellsMarked(grid, ...EXITS);
  const exits = marked.length > 0 || isOwn ? marked : cellsMarked(grid, MARKS.gold);

  const marks = new Map([...grid.marks].filter(([, mark]) => mark.toUpperCase() !== startMark));
  for (const exit of exits) marks.set(exit, MARKS.exit);
  if (start !== undefined) marks.set(start, PLAYER_MARK);
  // Where the exit is marked, a gap is only the way in, or floor that runs along the edge.
  const entrance = start === undefined ? new Set() : gapAt(grid, start);
  const walls = withGapsClosed(grid, (cell) => exits.length > 0 || entrance.has(cell));
  return readOwnMarks({ ...grid, marks, walls, partial: grid.partial || start === undefined }, top, problems);
}

function isGap(grid: Grid, cell: Cell): boolean {
  return cell !== OUTSIDE && (outerSides(grid, cell) & ~grid.walls[cell]!) !== 0;
}

function firstGap(grid: Grid, top: Place, problems: Problems): Cell | undefined {
  const [gap] = cellsWhere(grid, (cell) => isGap(grid, cell) && !grid.marks.has(cell));
  if (gap === undefined) problems.error(top, "the board has no start", "put an S in one room");
  else problems.warning(grid.placeOf(gap), "no start is marked, so this gap is the way in", "put an S in one room");
  return gap;
}

/** The rooms of the gap in the outer wall that a room is part of, if it is. */
function gapAt(grid: Grid, cell: Cell): Set<Cell> {
  const gap = new Set(isGap(grid, cell) ? [cell] : []);
  for (const part of gap) {
    const neighbours = openSides(grid.walls[part]!).map((side) => beyond(grid, part, side));
    for (const next of neighbours) if (isGap(grid, next)) gap.add(next);
  }
  return gap;
}
