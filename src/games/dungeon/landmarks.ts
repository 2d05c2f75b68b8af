// The places that a sighted player picks out from the map's shape. They are found from known tiles alone.
import { type Cell, neighbours, onBorder, pointOf, type Size } from "../../kit/grid.ts";
import { findRoute } from "../../kit/route.ts";
import type { Tiles } from "./terrain.ts";
import { isFloor, isTerrain, isUnknown } from "./terrain.ts";

interface KnownGround extends Size {
  readonly tiles: Tiles;
}

function canWalk(ground: KnownGround, cell: Cell): boolean {
  return isFloor(ground.tiles, cell) && !onBorder(ground, pointOf(ground, cell));
}

function nearestByFoot(ground: KnownGround, from: Cell, isGoal: (cell: Cell) => boolean): Cell | undefined {
  const route = findRoute(ground, from, isGoal, (cell) => canWalk(ground, cell));
  return route && (route.at(-1) ?? from);
}

/** Far enough in that nothing in a room can reach it. */
export function nearestCorridor(ground: KnownGround, from: Cell): Cell | undefined {
  const { tiles } = ground;
  const isInside = (cell: Cell): boolean =>
    isTerrain(tiles, cell, "corridor") && neighbours(ground, cell).every((next) => !isTerrain(tiles, next, "room"));
  return (
    nearestByFoot(ground, from, isInside) ?? nearestByFoot(ground, from, (cell) => isTerrain(tiles, cell, "corridor"))
  );
}

export function nearestRoom(ground: KnownGround, from: Cell): Cell | undefined {
  return nearestByFoot(ground, from, (cell) => isTerrain(ground.tiles, cell, "room"));
}

/** The nearest floor that has something unseen beside it. */
export function nearestFrontier(ground: KnownGround, from: Cell): Cell | undefined {
  return nearestByFoot(ground, from, (cell) => neighbours(ground, cell).some((next) => isUnknown(ground.tiles, next)));
}

/** From a room, where its corridors start, and from a corridor, where it enters rooms. One cell each, nearest first. */
export function exitsFrom(ground: KnownGround, from: Cell): Cell[] {
  const isCorridor = (cell: Cell): boolean => isTerrain(ground.tiles, cell, "corridor");
  const inside = new Set([from]);
  const beyond = new Set<Cell>();
  for (const cell of inside) {
    for (const next of neighbours(ground, cell))
      if (canWalk(ground, next)) (isCorridor(next) === isCorridor(from) ? inside : beyond).add(next);
  }
  const exits: Cell[] = [];
  for (const first of beyond) {
    exits.push(first);
    const opening = new Set([first]);
    for (const cell of opening) for (const next of neighbours(ground, cell)) if (beyond.delete(next)) opening.add(next);
  }
  return exits;
}
