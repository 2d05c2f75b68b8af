// The same work done by rot-js, for comparison.
import { Path, RNG, Map as RotMap } from "rot-js";
import { LEVEL_SIZE } from "../src/games/dungeon/layout.ts";
import { type Point, pointOf } from "../src/kit/grid.ts";
import { duration, type Figure, medianTimes, timerOf } from "./measure.ts";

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

/** Times the unit in which turns are counted: one whole search of a Digger map. */
export function rotDijkstraTimer(): (round: number) => number {
  const maps = Array.from({ length: 20 }, (_, seed) => rotDigger(seed + 1));
  const timer = timerOf(() => {
    for (const walls of maps)
      rotDijkstra(pointOf(LEVEL_SIZE, walls.indexOf(0)), (x, y) => walls[y * LEVEL_SIZE.width + x] === 0);
  }, 1000);
  return (round) => timer(round) / maps.length;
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
