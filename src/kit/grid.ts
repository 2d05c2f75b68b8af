export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** A place in a grid that is stored row by row: `y * width + x`. */
export type Cell = number;

export const NO_CELL: Cell = -1;

export const DIRECTIONS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  northeast: { x: 1, y: -1 },
  southeast: { x: 1, y: 1 },
  southwest: { x: -1, y: 1 },
  northwest: { x: -1, y: -1 },
} as const satisfies Record<string, Point>;

export type Direction = keyof typeof DIRECTIONS;

/** The four straight directions come first. */
export const DIRECTION_NAMES = Object.keys(DIRECTIONS) as readonly Direction[];

/** Reads a direction's name or its initials, such as `northeast` or `ne`. */
export function directionNamed(word: string): Direction | undefined {
  return DIRECTION_WORDS.get(word);
}

const DIRECTION_WORDS = new Map(
  DIRECTION_NAMES.flatMap((name): [string, Direction][] => [
    [name, name],
    [name.replace(/orth|outh|ast|est/g, ""), name],
  ]),
);

/** The direction of one step from `from` towards `to`, if they differ. */
export function directionTowards(from: Point, to: Point): Direction | undefined {
  const x = Math.sign(to.x - from.x);
  const y = Math.sign(to.y - from.y);
  return DIRECTION_NAMES.find((name) => DIRECTIONS[name].x === x && DIRECTIONS[name].y === y);
}

export function cellAt(grid: Size, { x, y }: Point): Cell {
  return y * grid.width + x;
}

export function pointOf(grid: Size, cell: Cell): Point {
  return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
}

export function contains(grid: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function onBorder(grid: Size, { x, y }: Point): boolean {
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}

const stepsByWidth: (readonly number[])[] = [];

/** What to add to a cell to reach each neighbour, in the order of `DIRECTION_NAMES`. */
export function neighbourSteps(grid: Size): readonly number[] {
  stepsByWidth[grid.width] ??= DIRECTION_NAMES.map((name) => cellAt(grid, DIRECTIONS[name]));
  return stepsByWidth[grid.width]!;
}

/** The eight cells round one that is not on the border. */
export function neighbours(grid: Size, cell: Cell): Cell[] {
  return neighbourSteps(grid).map((step) => cell + step);
}

/** An array with 1 for each of the cells and 0 elsewhere. It is far quicker to fill and to test than a set. */
export function maskOf({ width, height }: Size, cells: readonly Cell[]): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (const cell of cells) mask[cell] = 1;
  return mask;
}

/** What `table` gives for each cell's value. A typed array's own `map` is many times slower. */
export function translated(values: Uint8Array, table: Uint8Array): Uint8Array {
  const result = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++) result[cell] = table[values[cell]!]!;
  return result;
}

export function kingMoves(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function squaredDistance(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return across * across + down * down;
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + (rect.width >> 1), y: rect.y + (rect.height >> 1) };
}

/** The cells of a rectangle that lie inside the grid. */
export function cellsIn(grid: Size, rect: Rect): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.max(0, rect.y); y < Math.min(grid.height, rect.y + rect.height); y++) {
    for (let x = Math.max(0, rect.x); x < Math.min(grid.width, rect.x + rect.width); x++)
      cells.push(y * grid.width + x);
  }
  return cells;
}

/** The cells of several rectangles. It uses `concat`, because `flatMap` is many times slower. */
/** The columns and rows at the edges of some cells. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function boundsOf(grid: Size, cells: readonly Cell[]): Bounds {
  const points = cells.map((cell) => pointOf(grid, cell));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export function cellsInAll(grid: Size, rects: readonly Rect[]): Cell[] {
  return ([] as Cell[]).concat(...rects.map((rect) => cellsIn(grid, rect)));
}

export function cellsWhere(grid: Size, test: (cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0, count = grid.width * grid.height; cell < count; cell++) if (test(cell)) cells.push(cell);
  return cells;
}

export function rowsOf<T>(grid: Size, valueAt: (cell: Cell) => T): T[][] {
  // These are plain loops, because `Array.from` takes several times as long.
  const rows: T[][] = [];
  for (let y = 0; y < grid.height; y++) {
    const row: T[] = [];
    for (let x = 0; x < grid.width; x++) row.push(valueAt(y * grid.width + x));
    rows.push(row);
  }
  return rows;
}

/** The neighbour of `from` that lies most directly towards `to`. */
export function stepTowards({ width }: Size, from: Cell, to: Cell): Cell {
  const down = Math.sign(Math.floor(to / width) - Math.floor(from / width));
  return from + down * width + Math.sign((to % width) - (from % width));
}

/** Up to `length` cells of the straight line that leaves `from` and passes through another cell. */
export function ray(grid: Size, from: Cell, through: Cell, length: number): Cell[] {
  const [start, aim] = [pointOf(grid, from), pointOf(grid, through)];
  // Rounding can give -0, which is a float. One point that held a float would slow down all code that handles points.
  const along = (axis: "x" | "y", step: number): number =>
    start[axis] + (Math.round(((aim[axis] - start[axis]) * step) / kingMoves(start, aim)) | 0);
  return Array.from({ length }, (_, index) => ({ x: along("x", index + 1), y: along("y", index + 1) }))
    .filter((point) => contains(grid, point))
    .map((point) => cellAt(grid, point));
}

/** The nearest of the eight directions to the line from `from` to `to`. */
export function compassDirection(from: Point, to: Point): Direction | undefined {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return directionTowards(
    { x: 0, y: 0 },
    { x: Math.abs(y) > 2 * Math.abs(x) ? 0 : x, y: Math.abs(x) > 2 * Math.abs(y) ? 0 : y },
  );
}
