// A layout as the `map` command reports it: as stored, with nothing repaired for play.
import { UNREACHED } from "../../kit/distances.ts";
import { cellAt, cellsIn, contains, type Point, rowsOf } from "../../kit/grid.ts";
import { distancesFrom, printDistances, printHardness } from "./distance-maps.ts";
import { nearestFloor, storedHero } from "./generate/playable.ts";
import { type Ground, type Layout, tilesOf, UNBREAKABLE } from "./layout.ts";
import { terrainAt } from "./terrain.ts";

export const SHOWS = ["terrain", "walk", "tunnel", "hardness"] as const;
export type Show = (typeof SHOWS)[number];

export function canMeasureFrom(layout: Layout, point: Point): boolean {
  return contains(layout, point) && layout.hardness[cellAt(layout, point)] !== UNBREAKABLE;
}

/** The file's own hero, unless no distance could be measured from there. */
export function reportedHero(layout: Layout): Point {
  const stored = storedHero(layout);
  return canMeasureFrom(layout, stored) ? stored : nearestFloor(layout, stored);
}

/** Runs a search inside an extra border, since a stored map's own may have gaps. */
export function searchStored(
  layout: Ground,
  from: Point,
  search: (ground: Ground, from: number) => Int32Array,
): Int32Array {
  const size = { width: layout.width + 2, height: layout.height + 2 };
  const inner = cellsIn(size, { x: 1, y: 1, width: layout.width, height: layout.height });
  const hardness = new Uint8Array(size.width * size.height).fill(UNBREAKABLE);
  for (const [index, cell] of inner.entries()) hardness[cell] = layout.hardness[index]!;
  const distances = search({ ...size, hardness }, inner[cellAt(layout, from)]!);
  return Int32Array.from(inner, (cell) => distances[cell]!);
}

export function reportDistances(layout: Layout, movement: "walk" | "tunnel", hero: Point): Int32Array {
  return searchStored(layout, hero, (ground, from) => distancesFrom(ground, movement, from));
}

export function reportRows(layout: Layout, show: Show, hero: Point): string[] {
  if (show === "hardness") return printHardness(layout);
  if (show !== "terrain") return printDistances(layout, show, reportDistances(layout, show, hero));
  const tiles = tilesOf(layout);
  return rowsOf(layout, (cell) => (cell === cellAt(layout, hero) ? "@" : terrainAt(tiles, cell).glyph)).map((row) =>
    row.join(""),
  );
}

export function reportJson(layout: Layout, hero: Point): Record<string, unknown> {
  const distanceRows = (movement: "walk" | "tunnel"): (number | null)[][] => {
    const distances = reportDistances(layout, movement, hero);
    return rowsOf(layout, (cell) => (distances[cell] === UNREACHED ? null : distances[cell]!));
  };
  const { width, height, rooms, up, down } = layout;
  const hardness = rowsOf(layout, (cell) => layout.hardness[cell]);
  return { width, height, hero, rooms, up, down, hardness, walk: distanceRows("walk"), tunnel: distanceRows("tunnel") };
}
