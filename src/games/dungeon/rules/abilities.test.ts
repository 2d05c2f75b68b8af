// The bundled kits' own verbs, and the cheap tricks that they must not allow.
import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { scene, times } from "../../../../tests/support/scene.ts";

const BRUTE = { hp: 200, damage: 5, traits: ["intelligent"] };

/** The hero has a kit's abilities and lessons, and a club that always deals 10. */
function as(kit: string, drawing: string, legend = {}) {
  const pack = { remove: { kits: "all" }, kits: { own: { extends: kit, wears: ["club", "candle"], carries: [] } } };
  return scene(
    drawing,
    { m: BRUTE, club: { type: "weapon", damage: 10, hit: 100 }, ...legend },
    { bundled: true, pack },
  );
}

const lost = (game) => 200 - game.monster("m").hp;

test("the miner burrows through a wall in one silent turn, and stops on the far side", () => {
  const game = as("miner", "@23..s", { s: BRUTE });
  game.monster("s").asleep = true;
  game.state.hero.stats = { ...game.state.hero.stats, sight: 1 };
  game.play("burrow east");
  expect([game.picture(), game.state.turn, game.monster("s").asleep]).toEqual([".##@.s", 1, true]);
});

test("an ability must be waited for, and a refusal costs nothing", () => {
  const game = as("miner", "@1111111");
  expect(game.refusal("burrow west")).toBe("To burrow, aim at rock that can be dug beside you.");
  game.play("burrow east");
  expect(game.refusal("burrow east")).toMatch(/again in 19 turns/);
  game.play(...times(19, "wait"), "ability 2 east");
  expect(game.picture()).toBe(".#####@1");
});

test("undermining catches a monster that is coming, and the hero if they stand too near", () => {
  const game = as("miner", ".....\n@...m\n.....");
  expect(game.play("aim undermine at east")[0]).toMatch(/hits you/);
  game.play("undermine", "wait");
  expect([lost(game) > 21, game.state.hero.hp]).toEqual([true, 100]);
});

test("the verger's shove stuns what it slams, so that the next blow is doubled", () => {
  const game = as("verger", "@m.");
  game.play("shove", "east", "east");
  expect(game.state.hero.hp).toBeGreaterThan(94);
  const cornered = as("verger", "@m");
  cornered.play("shove", "east");
  expect([lost(cornered), cornered.state.hero.hp]).toEqual([12 + 20, 100]);
});

test("the bell stuns what is near, wakes what is not, and shakes down a cracked roof", () => {
  const game = as("verger", "@m..''..s", { s: BRUTE });
  game.monster("s").asleep = true;
  expect(game.play("ring").join(" ")).toMatch(/stunned/);
  expect([game.monster("s").asleep, game.picture()]).toEqual([false, expect.stringContaining("▼")]);
});

test("even a wary monster walks into the poacher's snare", () => {
  const game = as("poacher", ".....\n@.m..\n.....");
  expect(game.play("snare").join(" ")).toMatch(/snared/);
  const before = lost(game);
  game.play("east");
  expect(lost(game) - before).toBe(20);
});

test("a hidden hero is left alone, and strikes one ambush", () => {
  const game = as("poacher", "@m");
  game.play("hide", "wait", "wait");
  expect(game.state.hero.hp).toBe(100);
  game.play("east", "east");
  expect([lost(game), game.state.hero.hp < 100]).toEqual([30, true]);
});

test("hiding does not fool what is telepathic", () => {
  const game = as("poacher", "@m", { m: { ...BRUTE, traits: ["telepathic"] } });
  game.play("hide", "east");
  expect([lost(game), game.state.hero.hp < 100]).toEqual([10, true]);
});

test("no bundled ability is named as a command is, which would hide it", () => {
  const names = Object.values(bundledPack.kits).flatMap(({ abilities }) => abilities.map(({ name }) => name));
  const game = scene("@");
  expect(names.map((name) => game.refusal(name))).toEqual(names.map(() => expect.stringContaining("not a command")));
});
