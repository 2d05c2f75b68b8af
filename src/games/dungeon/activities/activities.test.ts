import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { picture, scene } from "../../../../tests/support/scene.ts";
import { isRefusal } from "../../../kit/game.ts";
import { cellsWhere } from "../../../kit/grid.ts";
import { distancesFrom } from "../distance-maps.ts";
import { dungeonGame } from "../game.ts";
import { addRestingFeature, kindsAt } from "../rules/features.ts";
import { worldOf } from "../rules/world.ts";
import { isFloor } from "../terrain.ts";
import { hazardIn } from "./walker.ts";

const LURKER = { name: "lurker", speed: 1, traits: ["intelligent"] };

describe("exploring", () => {
  const exploreAll = (setup, seed) => {
    const game = dungeonGame(setup);
    const { state } = game.start(seed);
    // With no flame, gas is no obstacle.
    game.play(state, "douse");
    for (let commands = 0; commands < 300; commands++) {
      const outcome = game.play(state, "explore");
      if (isRefusal(outcome)) return { state, reason: outcome.refused };
      expect(state.status !== "playing" || outcome.events.at(-1).type === "stopped").toBe(true);
    }
    throw new Error("Exploring never ended.");
  };
  const depths = fc.integer({ min: 1, max: bundledPack.levels.length - 1 });

  test("with no monsters, it ends having seen all the floor that can be reached", () => {
    fc.assert(
      fc.property(fc.string(), depths, (seed, firstDepth) => {
        const { state, reason } = exploreAll({ pack: bundledPack, monsterCount: 0, firstDepth }, seed);
        const { level, hero } = state;
        const world = worldOf({ pack: bundledPack }, state);
        // A vault may hide its floor behind a lock or a hazard, which exploring says that it will not cross.
        const isBarred = (cell) =>
          kindsAt(bundledPack, level, cell).some((kind) => kind.opensIf || hazardIn(world, cell));
        const hardness = level.hardness.map((value, cell) => (isBarred(cell) ? 1 : value));
        const distances = distancesFrom({ ...level, hardness }, "walk", hero.cell);
        expect(reason).toMatch(/nothing left|only way on/);
        expect(cellsWhere(level, (cell) => distances[cell] >= 0 && !isFloor(level.known, cell))).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  test("it does not tread on dry bones under a roof that their noise would bring down", () => {
    const game = scene("@.∞.........", {}, { bundled: true });
    const { level, hero } = game.state;
    addRestingFeature(bundledPack, level, hero.cell + 2, bundledPack.terrain["cracked-roof"]);
    game.play("east");
    expect(game.refusal("explore")).toBe("The only way on is through the cracked roof.");
    expect(game.refusal("east")).toBe('That would take you into the cracked roof. "east anyway" does it.');
    expect(game.play("east anyway").join(" ")).toContain("The roof groans");
  });

  test("among monsters it ends too, and says why", () => {
    fc.assert(
      fc.property(fc.string(), depths, (seed, firstDepth) => {
        expect(exploreAll({ pack: bundledPack, firstDepth }, seed).reason).toMatch(
          /in view|blocks|nothing left|over|only way on|in the way of/,
        );
      }),
      { numRuns: 60 },
    );
  });

  test("it stops when a monster comes into view, and will not go on", () => {
    const game = scene("@.........m", { m: { ...LURKER, speed: 10 } });
    expect(game.play("explore")).toEqual(["A lurker comes into view."]);
    expect(game.refusal("explore")).toBe("The lurker is in view, so this is no time for exploring.");
  });

  test("it collects what is useful, but not what is outclassed or was dropped", () => {
    const legend = {
      "!": { type: "flask", use: { heal: 1 } },
      k: { type: "weapon", damage: 1 },
      axe: { type: "weapon", damage: 5 },
    };
    const game = scene("@k!!", legend, { hero: { wears: ["axe"] } });
    game.play("explore", "drop 0");
    expect([game.carried(), game.refusal("explore")]).toEqual([["!"], "There is nothing left to explore here."]);
  });

  test("it goes round a sleeper, and squeezes past what is harmless", () => {
    const game = scene(
      `
      @s.h.....
      ...XXXXXX`,
      { s: {}, h: { ...LURKER, damage: 0 } },
      { hero: { wears: [] } },
    );
    const [sleeper] = game.state.level.monsters;
    Object.assign(sleeper, { asleep: true, nextAt: 1e9 });
    game.play("explore");
    expect([sleeper.hp, game.shown().split("\n")[0].includes("_")]).toEqual([10, false]);
  });
});

describe("fighting", () => {
  test("it closes with the nearest enemy, and then strikes", () => {
    const game = scene("m..@.n", { m: LURKER, n: { ...LURKER, hp: 1, dodge: -20 } });
    for (const monster of game.state.level.monsters) monster.nextAt = 1e9;
    game.play("fight", "fight");
    expect(game.picture()).toBe("m...@.");
  });

  test("it strikes a sleeper that stands between it and a monster that is awake", () => {
    const game = scene("@sm", { s: { hp: 1 }, m: LURKER });
    game.state.level.monsters[0].asleep = true;
    expect(game.play("fight")).toContain("You kill the s.");
  });

  test("it refuses at low health, with nothing in sight, and under a heavy attack", () => {
    const hurt = scene("m@", { m: { damage: 70 } });
    hurt.play("wait");
    const marked = scene("m@", { m: { moves: { damage: 9, area: "spot" } } });
    marked.play("wait");
    expect([hurt, scene("@"), marked].map((game) => game.refusal("fight"))).toEqual(
      [/badly hurt/, /no monster/, /heavy attack/].map((text) => expect.stringMatching(text)),
    );
  });
});

describe("travelling", () => {
  test("> goes to stairs that are known, and then down them", () => {
    const game = scene("@.......>");
    expect(game.refusal("down")).toBe("You have not found the stairs down.");
    game.play("travel 7 1", "travel 1 1", "down");
    expect([game.picture(), game.state.level.depth]).toEqual(["........@", 1]);
    game.play("down");
    expect(game.state.level.depth).toBe(2);
  });

  test("a place can be given by name", () => {
    const game = scene("@..!", { "!": { type: "ring", name: "iron band" } });
    game.play("go to band");
    expect(game.picture()).toBe("...@");
  });

  test("in danger it takes one step at a time", () => {
    const game = scene("m.@...", { m: LURKER });
    game.play("travel 6 1");
    expect(game.picture()).toBe(".m.@..");
  });

  test("a run follows a corridor round its bends, and stops at a fork", () => {
    const game = scene(`
      @##XXX
      XX#X#X
      XX###X
      XXXX#X`);
    game.play("run east");
    expect(game.picture()).toBe(
      picture(`
      .##XXX
      XX#X#X
      XX##@X
      XXXX#X`),
    );
  });

  test("digging to a place walks to the nearest face first", () => {
    const game = scene("@..21", { pick: { type: "weapon", dig: 85 } }, { hero: { carries: ["pick"] } });
    game.play("dig 5 1");
    expect([game.picture(), game.state.turn]).toEqual(["...#@", 7]);
  });
});
