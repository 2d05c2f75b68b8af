// The drawing of a vault.
import type { Point, Size } from "../../../kit/grid.ts";
import { contains, DIRECTIONS } from "../../../kit/grid.ts";
import type { Vault } from "./model.ts";

/** Any other letter stands for floor with whatever the vault's legend gives it. */
export const MARK = {
  floor: ".",
  door: "+",
  hardRock: "X",
  softRock: "x",
  treasure: "*",
  ware: "$",
  boss: "&",
  start: "@",
} as const;

export const LARGEST_VAULT: Size = { width: 25, height: 11 };

export interface Marked extends Point {
  readonly mark: string;
}

export function sizeOf(map: readonly string[]): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

export function marksOf(map: readonly string[]): Marked[] {
  return map.flatMap((row, y) => row.split("").map((mark, x) => ({ mark, x, y })));
}

export function isRockMark(mark: string): boolean {
  return mark === MARK.hardRock || mark === MARK.softRock;
}

/** A vault with no door lies sealed in the rock, until something digs into it. */
export function isSealed({ map }: Vault): boolean {
  return !map.some((row) => row.includes(MARK.door));
}

/** What is wrong with a vault's drawing and a suggestion, if anything is. */
export function drawingFault({ map, legend }: Vault): [string, string] | undefined {
  const { width, height } = sizeOf(map);
  if (width > LARGEST_VAULT.width || height > LARGEST_VAULT.height) {
    return [`is ${width}x${height}`, `keep it within ${LARGEST_VAULT.width}x${LARGEST_VAULT.height}`];
  }
  const ragged = map.findIndex((row) => row.length !== width);
  if (ragged >= 0) return [`has a row ${ragged + 1} that is not as long as its first`, "make it a rectangle"];

  const marks = marksOf(map);
  const at = ({ mark, x, y }: Marked): string => `"${mark}" at row ${y + 1}, column ${x + 1}`;
  const known: readonly string[] = [...Object.values(MARK), ...Object.keys(legend)];
  const unknown = marks.find(({ mark }) => !known.includes(mark));
  if (unknown)
    return [`has an unknown ${at(unknown)}`, `add it to the legend, or use one of ${Object.values(MARK).join(" ")}`];

  const edges = ({ x, y }: Point): number => Number(x === 0 || x === width - 1) + Number(y === 0 || y === height - 1);
  const misplaced = marks.find((place) =>
    place.mark === MARK.door ? edges(place) !== 1 : edges(place) > 0 && !isRockMark(place.mark),
  );
  if (misplaced)
    return [
      `has ${at(misplaced)}`,
      "its edge must be rock or doors, and a door must be on the edge but not in a corner",
    ];

  const floor = marks.filter(({ mark }) => !isRockMark(mark));
  if (floor.length === 0) return ["has no floor", 'draw some, with "."'];
  const reached = new Set(floor.slice(0, 1));
  for (const { x, y } of reached) {
    for (const step of [DIRECTIONS.north, DIRECTIONS.east, DIRECTIONS.south, DIRECTIONS.west]) {
      const next = { x: x + step.x, y: y + step.y };
      const other = contains({ width, height }, next) ? marks[next.y * width + next.x] : undefined;
      if (other && !isRockMark(other.mark)) reached.add(other);
    }
  }
  const cutOff = floor.find((place) => !reached.has(place));
  return cutOff && [`has ${at(cutOff)} cut off from the rest`, "join it up, side to side and not by a corner"];
}
