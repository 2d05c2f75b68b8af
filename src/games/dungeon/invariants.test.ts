import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { fingerprint, packOf } from "../../../tests/support/scene.ts";
import { cellAt, cellsIn, cellsWhere, neighbours } from "../../kit/grid.ts";
import { pick, randomStream } from "../../kit/random.ts";
import { isBoss } from "./content/model.ts";
import { distancesFrom } from "./distance-maps.ts";
import { dungeonGame } from "./game.ts";
import { generateLayout } from "./generate/generate-layout.ts";
import { grown } from "./generate/rooms.ts";
import { drawRosters } from "./generate/rosters.ts";
import { routeFrom } from "./generate/route.ts";
import { borderCells } from "./layout.ts";
import { findTerrain } from "./terrain.ts";

const seeds = fc.string();
const LAST = bundledPack.levels.length;

/** Whether some rock is ringed by floor, found by flooding the rock from the border. */
function hasLoop({ width, height, hardness }) {
  const reached = new Set(borderCells({ width, height }));
  for (const cell of reached)
    for (const next of neighbours({ width, height }, cell)) if (hardness[next] > 0) reached.add(next);
  return reached.size < hardness.filter((value) => value > 0).length;
}

test("every level is connected, has a loop and its stairs, and has six rooms that do not touch", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: LAST }), (seed, depth) => {
      const layout = generateLayout(bundledPack, seed, depth);
      const { hardness, rooms, up, down } = layout;
      const distances = distancesFrom(layout, "walk", cellAt(layout, layout.hero));
      expect(cellsWhere(layout, (cell) => hardness[cell] === 0 && distances[cell] < 0)).toEqual([]);
      expect([up.length, down.length]).toEqual([depth > 1 ? 1 : 0, depth === LAST ? 0 : depth === LAST - 1 ? 1 : 2]);
      expect([...up, ...down].every((stairs) => distances[cellAt(layout, stairs)] >= 0)).toBe(true);
      expect(borderCells(layout).every((cell) => hardness[cell] === 255)).toBe(true);
      expect(hasLoop(layout)).toBe(true);
      expect(rooms.length).toBeGreaterThanOrEqual(6);
      expect(rooms.every((room) => room.width >= 4 && room.height >= 3)).toBe(true);
      const floors = rooms.map((room) => cellsIn(layout, room));
      expect(floors.flat().every((cell) => hardness[cell] === 0)).toBe(true);
      for (const [index, room] of rooms.entries()) {
        const around = new Set(cellsIn(layout, grown(room, 1)));
        expect(
          floors
            .slice(0, index)
            .flat()
            .some((cell) => around.has(cell)),
        ).toBe(false);
      }
    }),
    { numRuns: 500 },
  );
});

test("one boss is dealt, to the last level, and no unique or artifact is dealt twice", () => {
  fc.assert(
    fc.property(seeds, fc.option(fc.nat(40), { nil: undefined }), (seed, monsterCount) => {
      const rosters = drawRosters({ pack: bundledPack, monsterCount }, seed, routeFrom(bundledPack, seed));
      const bosses = rosters.map(({ monsters }) => monsters.filter((id) => isBoss(bundledPack.monsters[id])).length);
      expect(bosses).toEqual([...new Array(LAST - 1).fill(0), 1]);
      const singular = rosters.flatMap(({ monsters, objects, relics }) => [
        ...relics,
        ...monsters.filter((id) => bundledPack.monsters[id].traits.includes("unique")),
        ...objects.filter((id) => bundledPack.objects[id].artifact),
      ]);
      expect(new Set(singular).size).toBe(singular.length);
    }),
  );
});

test("the draw is weighted by rarity, among what is allowed at the depth", () => {
  const kind = (entry) => ({ glyph: "m", hp: 1, damage: 1, ...entry });
  const monsters = {
    common: kind({ rarity: 90 }),
    rare: kind({ rarity: 10 }),
    deep: kind({ depth: 2 }),
    boss: kind({ traits: "boss" }),
  };
  const [first] = drawRosters({ pack: packOf({ monsters }), monsterCount: 1000 }, "draw", []);
  expect(new Set(first.monsters)).toEqual(new Set(["common", "rare"]));
  expect(first.monsters.filter((id) => id === "rare").length).toBeCloseTo(100, -2);
  expect(first.objects).toEqual([]);
});

/** Plays at random, with jumps to objects and stairs so that much happens in few turns. */
function playAtRandom(pack, seed, count, afterEach = (_state) => {}, choices = "choices") {
  const game = dungeonGame({ pack, assisted: true });
  const { state } = game.start(seed);
  const random = randomStream(seed, choices);
  for (let step = 0; step < count && state.status === "playing"; step++) {
    const { level } = state;
    const stairs = ["stairs-down", "stairs-up"].flatMap((id) => findTerrain(level.tiles, id) ?? []);
    const jumps = [...stairs, ...level.piles.keys()]
      .slice(0, 4)
      .map((cell) => `teleport ${cell % level.width} ${Math.floor(cell / level.width)}`);
    const offered = game.commands(game.view(state));
    const climbs = offered.filter((command) => command === "up" || command === "down");
    game.play(state, pick(random, [...offered, ...jumps, ...climbs, ...climbs, ...climbs, "pickup all"]));
    afterEach(state);
  }
  return state;
}

describe("in random play", () => {
  const forSeeds = (check) => fc.assert(fc.property(seeds, check), { numRuns: 8 });

  test("a seed and its commands always give the same game", () => {
    forSeeds((seed) => {
      expect(fingerprint(playAtRandom(bundledPack, seed, 200))).toBe(fingerprint(playAtRandom(bundledPack, seed, 200)));
    });
  });

  test("a level starts the same, however the player acted before", () => {
    forSeeds((seed) => {
      const secondLevel = (choices) => {
        let found: string | undefined;
        const pack = { ...bundledPack, hero: { ...bundledPack.hero, hp: 1_000_000 } };
        const hasNotFollowed = ({ quarry }) => quarry < 0;
        const withoutIds = (key, value) => (key === "id" || key === "seenAt" ? undefined : value);
        playAtRandom(
          pack,
          seed,
          600,
          ({ level }) => {
            if (level.depth === 2)
              found ??= JSON.stringify(
                [[...level.hardness], level.monsters.filter(hasNotFollowed), [...level.piles], [...level.features]],
                withoutIds,
              );
          },
          choices,
        );
        return found;
      };
      const [first, second] = [secondLevel("one way"), secondLevel("another")];
      fc.pre(first !== undefined && second !== undefined);
      expect(first).toBe(second);
    });
  });
});
