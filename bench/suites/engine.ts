// Distances and sight, beside rot-js on the same generated levels.
import { FOV } from "rot-js";
import { bundledPack } from "#bundled";
import { distancesFrom, HARDEST } from "../../src/games/dungeon/distance-maps.ts";
import { generateLayout } from "../../src/games/dungeon/generate/generate-layout.ts";
import { type Layout, LEVEL_SIZE, OPEN } from "../../src/games/dungeon/layout.ts";
import type { Movement } from "../../src/games/dungeon/terrain.ts";
import { cellAt, cellsIn, cellsWhere, type Point, pointOf, stepTowards } from "../../src/kit/grid.ts";
import { Sight } from "../../src/kit/sight.ts";
import type { Figure, Suite } from "../measure.ts";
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

function distances(work: string, layouts: readonly Layout[], movement: Movement, atLeast: number): Figure {
  const into = new Int32Array(layouts[0]!.hardness.length);
  const hardest = HARDEST[movement];
  const ours = (): void => {
    for (const layout of layouts) distancesFrom(layout, movement, cellAt(layout, layout.hero!), into);
  };
  const theirs = (): void => {
    for (const { hero, hardness, width } of layouts) rotDijkstra(hero!, (x, y) => hardness[y * width + x]! <= hardest);
  };
  return compareWithRot(work, layouts.length, ours, theirs, "Dijkstra", atLeast);
}

function sight(radius: number, atLeast: number): Figure {
  const scenes = levels.map((level) => ({
    level,
    origins: cellsWhere(level, (cell) => level.hardness[cell] === OPEN && cell % 13 === 0),
    ours: new Sight(level),
    theirs: new FOV.PreciseShadowcasting((x, y) => level.hardness[y * level.width + x] === OPEN),
  }));
  const seen = new Uint8Array(levels[0]!.hardness.length);
  const ours = (): void => {
    for (const scene of scenes)
      for (const origin of scene.origins) scene.ours.look(scene.level.hardness, origin, radius);
  };
  const theirs = (): void => {
    for (const { level, origins, theirs: fov } of scenes) {
      const mark = (x: number, y: number): void => {
        seen[y * level.width + x] = 1;
      };
      for (const origin of origins) {
        const { x, y } = pointOf(level, origin);
        fov.compute(x, y, radius, mark);
      }
    }
  };
  const count = scenes.flatMap((scene) => scene.origins).length;
  return compareWithRot(`Sight, radius ${radius}`, count, ours, theirs, "precise shadowcasting", atLeast);
}

export const suite: Suite = () => [
  distances("Walking distances, 80x21", levels, "walk", 40),
  distances("Walking distances, 800x210", [hugeLevel()], "walk", 40),
  distances("Tunnelling distances, 80x21", levels, "tunnel", 60),
  sight(3, 8),
  sight(10, 20),
];
