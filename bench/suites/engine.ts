// Distances and sight, beside libtcod and rot-js on the same generated levels.
import { FOV } from "rot-js";
import { bundledPack } from "#bundled";
import { distancesFrom, HARDEST } from "../../src/games/dungeon/distance-maps.ts";
import { generateLayout } from "../../src/games/dungeon/generate/generate-layout.ts";
import { type Layout, LEVEL_SIZE, OPEN } from "../../src/games/dungeon/layout.ts";
import type { Movement } from "../../src/games/dungeon/terrain.ts";
import { cellAt, cellsIn, cellsWhere, type Point, pointOf, stepTowards } from "../../src/kit/grid.ts";
import { sum } from "../../src/kit/numbers.ts";
import { Sight } from "../../src/kit/sight.ts";
import { hasLibtcod, type LibtcodWork, runLibtcod, type Scene } from "../libtcod.ts";
import { duration, type Figure, type Row, row, type Suite, timerOf } from "../measure.ts";
import { compareWithRot, rotDijkstra } from "../rot.ts";

const levels = Array.from({ length: 20 }, (_, seed) => generateLayout(bundledPack, `bench ${seed}`, 1));

/** A hundred levels, ten by ten, with a straight passage from each one's hero to the next one's. */
function hugeLevel(): Layout {
  const size = { width: 10 * LEVEL_SIZE.width, height: 10 * LEVEL_SIZE.height };
  const hardness = new Uint8Array(size.width * size.height);
  const heroes = Array.from({ length: 100 }, (_, index): Point => {
    const part = levels[index % levels.length]!;
    const corner = { x: (index % 10) * part.width, y: Math.floor(index / 10) * part.height };
    for (const [from, cell] of cellsIn(size, { ...corner, ...LEVEL_SIZE }).entries())
      hardness[cell] = part.hardness[from]!;
    return { x: corner.x + part.hero!.x, y: corner.y + part.hero!.y };
  });
  let cell = cellAt(size, heroes[0]!);
  for (const hero of heroes) {
    for (const goal = cellAt(size, hero); cell !== goal; cell = stepTowards(size, cell, goal)) hardness[cell] = OPEN;
  }
  return { ...size, hardness, rooms: [], up: [], down: [], hero: heroes[55] };
}

function fromHeroes(layouts: readonly Layout[]): Scene[] {
  return layouts.map((level) => ({ level, origins: [cellAt(level, level.hero!)] }));
}

const LOOKOUTS: readonly Scene[] = levels.map((level) => ({
  level,
  origins: cellsWhere(level, (cell) => level.hardness[cell] === OPEN && cell % 13 === 0),
}));

function countOf(scenes: readonly Scene[]): number {
  return scenes.flatMap(({ origins }) => origins).length;
}

function searching(scenes: readonly Scene[], movement: Movement): () => void {
  const into = new Int32Array(scenes[0]!.level.hardness.length);
  return () => {
    for (const { level, origins } of scenes) distancesFrom(level, movement, origins[0]!, into);
  };
}

function looking(radius: number): () => void {
  const sight = new Sight(LEVEL_SIZE);
  return () => {
    for (const { level, origins } of LOOKOUTS) for (const origin of origins) sight.look(level.hardness, origin, radius);
  };
}

function distancesBesideRot(work: string, layouts: readonly Layout[], movement: Movement, atLeast: number): Figure {
  const hardest = HARDEST[movement];
  const theirs = (): void => {
    for (const { hero, hardness, width } of layouts) rotDijkstra(hero!, (x, y) => hardness[y * width + x]! <= hardest);
  };
  return compareWithRot(work, layouts.length, searching(fromHeroes(layouts), movement), theirs, "Dijkstra", atLeast);
}

function sightBesideRot(work: string, radius: number, atLeast: number): Figure {
  const scenes = LOOKOUTS.map(({ level, origins }) => ({
    level,
    origins,
    fov: new FOV.PreciseShadowcasting((x, y) => level.hardness[y * level.width + x] === OPEN),
  }));
  const seen = new Uint8Array(levels[0]!.hardness.length);
  const theirs = (): void => {
    for (const { level, origins, fov } of scenes) {
      const mark = (x: number, y: number): void => {
        seen[y * level.width + x] = 1;
      };
      for (const origin of origins) {
        const { x, y } = pointOf(level, origin);
        fov.compute(x, y, radius, mark);
      }
    }
  };
  return compareWithRot(work, countOf(scenes), looking(radius), theirs, "precise shadowcasting", atLeast);
}

/** The peer must have found the very same distances, or the two are not doing the same work. */
function checkDistances(movement: "walk" | "tunnel", scenes: readonly Scene[]): void {
  const sums = scenes.map(({ level, origins }) =>
    sum([...distancesFrom(level, movement, origins[0]!)].map((each) => each + 1)),
  );
  if (runLibtcod(movement, scenes).sum !== sum(sums))
    throw new Error(`libtcod gives other distances for "${movement}"`);
}

function besideLibtcod(work: string, task: LibtcodWork, atLeast: number): Row {
  if (!hasLibtcod()) return { work, skipped: "it needs cc, pkg-config and libtcod (in Debian, libtcod-dev)" };
  const scenes = task === "sight" ? LOOKOUTS : fromHeroes(levels);
  if (task !== "sight") checkDistances(task, scenes);
  const ours = timerOf(task === "sight" ? looking(10) : searching(scenes, task));
  // The two run in different processes, so the round with the median ratio is steadier than two medians are.
  const rounds = Array.from({ length: 15 }, (_, round) => ({ our: ours(round), their: runLibtcod(task, scenes).time }));
  const { our, their } = rounds.sort((a, b) => a.their / a.our - b.their / b.our)[rounds.length >> 1]!;
  const note = `${duration(our / countOf(scenes))}, to ${duration(their / countOf(scenes))} in C`;
  return { work, value: their / our, unit: "times faster", note, target: { atLeast } };
}

export const suite: Suite = () => [
  row("Walking distances, beside libtcod", (work) => besideLibtcod(work, "walk", 4)),
  row("Tunnelling distances, beside libtcod", (work) => besideLibtcod(work, "tunnel", 4)),
  row("Sight, radius 10, beside libtcod", (work) => besideLibtcod(work, "sight", 2)),
  row("Walking distances, 80x21", (work) => distancesBesideRot(work, levels, "walk", 40)),
  row("Walking distances, 800x210", (work) => distancesBesideRot(work, [hugeLevel()], "walk", 40)),
  row("Tunnelling distances, 80x21", (work) => distancesBesideRot(work, levels, "tunnel", 60)),
  row("Sight, radius 3", (work) => sightBesideRot(work, 3, 8)),
  row("Sight, radius 10", (work) => sightBesideRot(work, 10, 20)),
];
