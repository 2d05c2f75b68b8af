// Finding a place on the floor for something.
import { type Cell, cellsWhere, pointOf, squaredDistance } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { isFloor } from "../terrain.ts";
import { addToPile } from "./level.ts";
import { heroSees } from "./senses.ts";
import type { DungeonState, Item, Level } from "./state.ts";

export function isFree({ level, hero }: DungeonState, cell: Cell): boolean {
  return isFloor(level.tiles, cell) && !level.occupied[cell] && cell !== hero.cell;
}

export function nearestCell(level: Level, to: Cell, fits: (cell: Cell) => boolean): Cell | undefined {
  if (fits(to)) return to;
  const point = pointOf(level, to);
  return lowest(cellsWhere(level, fits), (cell) => squaredDistance(pointOf(level, cell), point));
}

/** Puts an object down. One that is let go inside rock falls to the nearest floor, where it can be reached. */
export function dropNear(state: DungeonState, cell: Cell, item: Item): void {
  const { level } = state;
  const landing = nearestCell(level, cell, (other) => isFloor(level.tiles, other)) ?? cell;
  addToPile(level, landing, item);
  // The hero watched it fall, so it is no discovery.
  if (heroSees(state, landing)) level.knownPiles.set(landing, level.piles.get(landing)!);
}
