// The same work done by rot-js, for comparison.
import { Path, RNG, Map as RotMap } from "rot-js";
import { LEVEL_SIZE } from "../src/games/dungeon/layout.ts";
import type { Point } from "../src/kit/grid.ts";
import { duration, type Figure, medianTimes } from "./measure.ts";

export function rotDijkstra(from: Point, isOpen: (x: number, y: number) => boolean): void {
  // A corner can never be reached, so asking for the way from it fills in the whole map.
  new Path.Dijkstra(from.x, from.y, isOpen, { topology: 8 }).compute(0, 0, () => {});
}

/** An 80x21 level, with 1 for each wall. */
export function rotDigger(seed: number): Uint8Array {
  const { width, height } = LEVEL_SIZE;
  const walls = new Uint8Array(width * height);
  RNG.setSeed(seed);
  new RotMap.Digger(width, height).create((x, y, wall) => {
    walls[y * width + x] = wall;
  });
  return walls;
}

/** `ours` and `theirs` each do the work `count` times. */
export function compareWithRot(
  work: string,
  count: number,
  ours: () => void,
  theirs: () => void,
  peer: string,
  atLeast: number,
  warmupTime?: number,
): Figure {
  const [our, their] = medianTimes([ours, theirs], warmupTime) as [number, number];
  const note = `${duration(our / count)}, to ${duration(their / count)} for rot-js ${peer}`;
  return { work, value: their / our, unit: "times faster", note, target: { atLeast } };
}
