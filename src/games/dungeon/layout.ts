// The bare shape of a level, as the generator makes it and as an RLG327 file stores it.
import { type Cell, cellAt, cellsIn, contains, type Point, type Rect, type Size, translated } from "../../kit/grid.ts";
import type { TerrainId } from "./terrain.ts";
import { setTerrain, TERRAIN } from "./terrain.ts";

export const LEVEL_SIZE: Size = { width: 80, height: 21 };

export const OPEN = 0;
export const UNBREAKABLE = 255;
/** What one try at digging takes off a cell's hardness. */
export const DIG_STRENGTH = 85;

export interface Ground extends Size {
  readonly hardness: Uint8Array;
}

export interface Layout extends Ground {
  readonly rooms: readonly Rect[];
  readonly up: readonly Point[];
  readonly down: readonly Point[];
  readonly hero?: Point | undefined;
  /** Room floor that no rectangle describes, in caves and vaults. A file stores it as corridor. */
  readonly chambers?: readonly Cell[];
  readonly vaults?: readonly PlacedVault[];
}

export interface PlacedVault extends Rect {
  readonly id: string;
}

/** Rock comes in grades, by the tries that it takes to dig. */
const ROCK_BY_TRIES = ["soft-rock", "firm-rock", "hard-rock"] as const;

/** The terrain of a cell that is outside any room. */
export function terrainOfHardness(hardness: number): TerrainId {
  if (hardness === OPEN) return "corridor";
  return hardness === UNBREAKABLE ? "bedrock" : ROCK_BY_TRIES[Math.floor((hardness - 1) / DIG_STRENGTH)]!;
}

export function isOpen(ground: Ground, point: Point): boolean {
  return contains(ground, point) && ground.hardness[cellAt(ground, point)] === OPEN;
}

const TILES_BY_HARDNESS = Uint8Array.from(
  { length: UNBREAKABLE + 1 },
  (_, hardness) => TERRAIN[terrainOfHardness(hardness)].code,
);

export function tilesOf(layout: Layout): Uint8Array {
  const tiles = translated(layout.hardness, TILES_BY_HARDNESS);
  for (const room of layout.rooms) {
    for (const cell of cellsIn(layout, room)) if (layout.hardness[cell] === OPEN) setTerrain(tiles, cell, "room");
  }
  for (const cell of layout.chambers ?? [])
    setTerrain(tiles, cell, layout.hardness[cell] === OPEN ? "room" : "sealed-vault");
  for (const stairs of ["up", "down"] as const) {
    for (const point of layout[stairs])
      if (isOpen(layout, point)) setTerrain(tiles, cellAt(layout, point), `stairs-${stairs}`);
  }
  return tiles;
}

export function borderCells({ width, height }: Size): Cell[] {
  const cells: Cell[] = [];
  for (let x = 0; x < width; x++) cells.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y++) cells.push(y * width, y * width + width - 1);
  return cells;
}

/** A copy with an unbreakable border, which sight and the searches rely on. */
export function sealed<G extends Ground>(ground: G): G {
  const hardness = ground.hardness.slice();
  for (const cell of borderCells(ground)) hardness[cell] = UNBREAKABLE;
  return { ...ground, hardness };
}
