// What holds of the bundled terrain on any seed, however it is stirred up.
import { parse, stringify } from "devalue";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { checkCreatures } from "../../../fuzz/dungeon-invariants.ts";
import { fingerprint } from "../../../tests/support/scene.ts";
import { pick, randomStream, shuffled } from "../../kit/random.ts";
import { dungeonGame } from "./game.ts";
import { touch } from "./rules/reactions.ts";
import { endTurn } from "./rules/time.ts";
import { worldOf } from "./rules/world.ts";
import { DUNGEON_SAVE_FORMAT } from "./save/format.ts";

const TOUGH = { ...bundledPack, hero: { ...bundledPack.hero, hp: 1e6 } };
const levels = fc.record({ seed: fc.integer().map(String), depth: fc.integer({ min: 1, max: 10 }) });

/** A level on which every feature has been struck or lit, in a random order, a few each turn. */
function stirredUp({ seed, depth }, monsterCount, eachTurn = (_game, _state) => {}) {
  const setup = { pack: TOUGH, firstDepth: depth, monsterCount };
  const game = dungeonGame(setup);
  const { state } = game.start(seed);
  const random = randomStream(seed, "stirring");
  const cells = shuffled(random, [...state.level.features.keys()]);
  while (cells.length > 0 && state.status === "playing") {
    const world = worldOf(setup, state);
    for (const cell of cells.splice(0, 8)) touch(world, cell, pick(random, ["blow", "fire"]));
    endTurn(world);
    eachTurn(game, state);
  }
  return { game, state };
}

test("every level has at least two kinds of terrain, and no two have the same kinds", () => {
  const plans = bundledPack.levels.map(({ terrain }) => Object.keys(terrain).sort().join());
  expect(new Set(plans).size).toBe(plans.length);
  fc.assert(
    fc.property(levels, ({ seed, depth }) => {
      const { level } = dungeonGame({ pack: bundledPack, firstDepth: depth }).start(seed).state;
      expect(new Set([...level.features.values()].flat().map(({ kind }) => kind)).size).toBeGreaterThan(1);
      expect(level.active.size).toBe(0);
    }),
    { numRuns: 50 },
  );
});

test("everything comes to rest, and then a hero with no tool can walk to the stairs", () => {
  fc.assert(
    fc.property(levels, (level) => {
      const { game, state } = stirredUp({ ...level, depth: Math.min(9, level.depth) }, 0);
      for (let turn = 0; turn < 150 && state.level.active.size > 0; turn++) game.play(state, "wait");
      expect(state.level.active.size).toBe(0);
      state.hero.stats = { ...state.hero.stats, dig: 0 };
      state.fog = false;
      state.level.known.set(state.level.tiles);
      const start = state.level.depth;
      for (let tries = 0; tries < 200 && state.level.depth === start; tries++) game.play(state, "down anyway");
      expect(state.level.depth).toBe(start + 1);
    }),
    { numRuns: 20 },
  );
});

test("no creature stands where it cannot, and storing the state at any turn changes nothing", () => {
  fc.assert(
    fc.property(levels, (level) => {
      stirredUp(level, 30, (game, state) => {
        checkCreatures(TOUGH, state);
        const stored = parse(stringify(state));
        expect(DUNGEON_SAVE_FORMAT.findFault(game.content, stored)).toBeUndefined();
        for (const each of [state, stored]) game.play(each, "wait");
        expect(fingerprint(stored)).toBe(fingerprint(state));
      });
    }),
    { numRuns: 6 },
  );
});
