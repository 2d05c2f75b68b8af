// Finding a place on the floor for something.
import { type Cell, cellsWhere, pointOf, squaredDistance } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { isFloor } from "../terrain.ts";
import { FLAG, hasFlag } from "./features.ts";
import { addToPile } from "./level.ts";
import { heroSees } from "./senses.ts";
import type { DungeonState, Item, Level } from "./state.ts";

export function isFree({ level, hero }: DungeonState, cell: Cell): boolean {
  return isOpenFloor(level, cell) && !level.occupied[cell] && cell !== hero.cell;
}

/** Floor with nothing solid on it. */
export function isOpenFloor(level: Level, cell: Cell): boolean {
  return isFloor(level.tiles, cell) && !hasFlag(level, cell, FLAG.steps);
}

export function nearestCell(level: Level, to: Cell, fits: (cell: Cell) => boolean): Cell | undefined {
  if (fits(to)) return to;
  const point = pointOf(level, to);
  return lowest(cellsWhere(level, fits), (cell) => squaredDistance(pointOf(level, cell), point));
}

/** Puts an object down. One that is let go inside rock falls to the nearest floor, where it can be reached. */
export function dropNear(state: DungeonState, cell: Cell, item: Item, isKnown = false): void {
  const { level } = state;
  const landing = nearestCell(level, cell, (other) => isOpenFloor(level, other)) ?? cell;
  addToPile(level, landing, item);
  // The hero threw it or watched it fall, so it is no discovery.
  if (isKnown || heroSees(state, landing)) level.knownPiles.set(landing, level.piles.get(landing)!);
}
