import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { fingerprint, packOf } from "../../../tests/support/scene.ts";
import { isRefusal } from "../../kit/game.ts";
import { cellAt, cellsIn, cellsWhere, neighbours } from "../../kit/grid.ts";
import { pick, randomStream } from "../../kit/random.ts";
import { isBoss } from "./content/model.ts";
import { distancesFrom } from "./distance-maps.ts";
import { dungeonGame } from "./game.ts";
import { dealLevels } from "./generate/deal.ts";
import { generateLayout } from "./generate/generate-layout.ts";
import { grown } from "./generate/rooms.ts";
import { borderCells, Tile } from "./layout.ts";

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
      expect([up.length, down.length]).toEqual([depth > 1 ? 1 : 0, depth < LAST ? 1 : 0]);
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
      const rosters = dealLevels({ pack: bundledPack, monsterCount }, seed);
      const bosses = rosters.map(({ monsters }) => monsters.filter((id) => isBoss(bundledPack.monsters[id])).length);
      expect(bosses).toEqual([...new Array(LAST - 1).fill(0), 1]);
      const singular = rosters.flatMap(({ monsters, objects }) => [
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
  const [first] = dealLevels({ pack: packOf({ monsters }), monsterCount: 1000 }, "draw");
  expect(new Set(first.monsters)).toEqual(new Set(["common", "rare"]));
  expect(first.monsters.filter((id) => id === "rare").length).toBeCloseTo(100, -2);
  expect(first.objects).toEqual([]);
});

/** A crowded game of every trait, where the hero is too tough to die and nothing is used up. */
const CROWD = packOf({
  hero: { hp: 1_000_000 },
  levels: times3({ monsters: 40, objects: 60 }),
  monsters: Object.fromEntries(
    [
      ...Array.from({ length: 16 }, (_, mix) =>
        ["intelligent", "telepathic", "tunnelling", "erratic"].filter((_, bit) => mix & (1 << bit)),
      ),
      ["passing", "telepathic", "picks-up"],
      ["picks-up", "telepathic", "intelligent"],
      ["destroys", "erratic"],
      ...times3(["unique", "telepathic", "intelligent"]),
      ["boss"],
    ].map((traits, index) => [
      `m${index}`,
      { glyph: "m", hp: traits.includes("boss") ? 1e6 : 3, damage: 1, speed: "4+1d16", traits },
    ]),
  ),
  objects: {
    pike: { type: "weapon", two_handed: true },
    sword: { type: "weapon" },
    shield: { type: "offhand" },
    ring: { type: "ring" },
  },
});

function times3(value) {
  return [value, value, value];
}

/** Plays at random, with jumps to objects and stairs so that much happens in few turns. */
function playAtRandom(pack, seed, count, afterEach = (_state, _events) => {}, choices = "choices") {
  const game = dungeonGame({ pack, assisted: true });
  const { state } = game.start(seed);
  const random = randomStream(seed, choices);
  for (let step = 0; step < count && state.status === "playing"; step++) {
    const { level } = state;
    const stairs = [level.tiles.indexOf(Tile.down), level.tiles.indexOf(Tile.up)].filter((cell) => cell >= 0);
    const jumps = [...stairs, ...level.piles.keys()]
      .slice(0, 4)
      .map((cell) => `teleport ${cell % level.width} ${Math.floor(cell / level.width)}`);
    const offered = game.commands(game.view(state));
    const climbs = offered.filter((command) => command === "up" || command === "down");
    const outcome = game.play(
      state,
      pick(random, [...offered, ...jumps, ...climbs, ...climbs, ...climbs, "pickup all"]),
    );
    afterEach(state, isRefusal(outcome) ? [] : outcome.events);
  }
  return state;
}

describe("in random play", () => {
  const forSeeds = (check) => fc.assert(fc.property(seeds, check), { numRuns: 8 });

  test("no object is lost or doubled", () => {
    forSeeds((seed) => {
      const known = new Map();
      playAtRandom(CROWD, seed, 400, (state, events) => {
        const items = [...state.hero.pack, ...state.hero.equipment].filter(Boolean);
        for (const level of state.levels.values())
          items.push(...[...level.piles.values()].flat(), ...level.monsters.flatMap((monster) => monster.carried));
        const ids = new Set(items.map((item) => item.id));
        expect(ids.size).toBe(items.length);
        const destroyed = events.filter(({ type }) => type === "destroyed").map(({ item }) => item.id);
        const destroyerWasHere = (cell) =>
          state.level.monsters.some(
            (monster) => monster.kind === "m18" && Math.abs((monster.cell % 80) - (cell % 80)) <= 5,
          );
        for (const [id, cell] of known) {
          if (!ids.has(id)) expect(destroyed.includes(id) || (cell !== undefined && destroyerWasHere(cell))).toBe(true);
        }
        known.clear();
        for (const id of ids) known.set(id, undefined);
        for (const [cell, pile] of state.level.piles) for (const item of pile) known.set(item.id, cell);
      });
    });
  });

  test.each([
    ["a crowd", CROWD],
    ["the bundled game", { ...bundledPack, hero: { ...bundledPack.hero, hp: 1_000_000 } }],
  ])("in %s, no two creatures share a cell, and a killed unique never returns", (_, pack) => {
    forSeeds((seed) => {
      playAtRandom(pack, seed, 400, ({ level, hero, levels, kills }) => {
        const cells = [hero.cell, ...level.monsters.map((monster) => monster.cell)];
        expect(new Set(cells).size).toBe(cells.length);
        expect(level.occupied.reduce((total, mark) => total + mark)).toBe(level.monsters.length);
        expect(
          level.monsters.every(
            ({ cell, kind }) =>
              level.occupied[cell] && (level.hardness[cell] === 0 || pack.monsters[kind].traits.includes("passing")),
          ),
        ).toBe(true);
        const uniques = [...levels.values()]
          .flatMap(({ monsters }) => monsters.map(({ kind }) => kind))
          .filter((kind) => pack.monsters[kind].proper);
        expect(uniques.filter((kind, index) => kills.has(kind) || uniques.indexOf(kind) !== index)).toEqual([]);
      });
    });
  });

  test("a seed and its commands always give the same game", () => {
    forSeeds((seed) => {
      expect(fingerprint(playAtRandom(bundledPack, seed, 200))).toBe(fingerprint(playAtRandom(bundledPack, seed, 200)));
    });
  });

  test("a copy of the state plays on just as the original does", () => {
    forSeeds((seed) => {
      const game = dungeonGame({ pack: CROWD, assisted: true });
      const state = playAtRandom(CROWD, seed, 50);
      const copy = structuredClone(state);
      for (const each of [state, copy]) for (let turn = 0; turn < 30; turn++) game.play(each, "wait");
      expect(fingerprint(copy)).toBe(fingerprint(state));
    });
  });

  test("a level starts the same, however the player acted before", () => {
    forSeeds((seed) => {
      const secondLevel = (choices) => {
        let found: string | undefined;
        const pack = { ...bundledPack, hero: { ...bundledPack.hero, hp: 1_000_000 } };
        const withoutIds = (key, value) => (key === "id" || key === "seenAt" ? undefined : value);
        playAtRandom(
          pack,
          seed,
          600,
          ({ level }) => {
            if (level.depth === 2)
              found ??= JSON.stringify([[...level.hardness], level.monsters, [...level.piles]], withoutIds);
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
