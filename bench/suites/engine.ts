// Distances and sight, beside rot-js on the same generated levels.
import { FOV, Path } from "rot-js";
import { bundledPack } from "#bundled";
import { distancesFrom, HARDEST } from "../../src/games/dungeon/distance-maps.ts";
import { generateLayout } from "../../src/games/dungeon/generate/generate-layout.ts";
import { OPEN } from "../../src/games/dungeon/layout.ts";
import { cellAt, cellsWhere, pointOf } from "../../src/kit/grid.ts";
import { Sight } from "../../src/kit/sight.ts";
import { duration, type Figure, interleaved, type Suite } from "../measure.ts";

const levels = Array.from({ length: 20 }, (_, seed) => generateLayout(bundledPack, `bench ${seed}`, 1));

function compare(
  work: string,
  count: number,
  ours: () => void,
  theirs: () => void,
  peer: string,
  atLeast?: number,
): Figure {
  const [our, their] = interleaved([ours, theirs]) as [number, number];
  const note = `${duration(our / count)}, to ${duration(their / count)} for rot-js ${peer}`;
  return { work, value: their / our, unit: "times faster", note, ...(atLeast && { target: { atLeast } }) };
}

function distances(gait: "walk" | "tunnel", atLeast?: number): Figure {
  const into = new Int32Array(levels[0]!.hardness.length);
  const ours = (): void => {
    for (const level of levels) distancesFrom(level, gait, cellAt(level, level.hero!), into);
  };
  const theirs = (): void => {
    for (const { hero, hardness, width } of levels) {
      const search = new Path.Dijkstra(hero!.x, hero!.y, (x, y) => hardness[y * width + x]! <= HARDEST[gait], {
        topology: 8,
      });
      // A corner can never be reached, so asking for the way from it fills in the whole map.
      search.compute(0, 0, () => {});
    }
  };
  return compare(
    `${gait === "walk" ? "Walking" : "Tunnelling"} distances, 80x21`,
    levels.length,
    ours,
    theirs,
    "Dijkstra",
    atLeast,
  );
}

function sight(radius: number, atLeast?: number): Figure {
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
  return compare(`Sight, radius ${radius}`, count, ours, theirs, "precise shadowcasting", atLeast);
}

export const suite: Suite = () => [distances("walk", 30), distances("tunnel"), sight(3, 7), sight(10)];
