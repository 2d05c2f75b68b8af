// Rules as data: each trigger, each test, and the things that authors build from them.
import { describe, expect, test } from "vitest";
import { picture, scene, times } from "../../../../tests/support/scene.ts";

const STILL = { hp: 100, damage: 0, speed: 1 };
const CLUB = { type: "weapon", damage: 10, hit: 100 };

/** The hero has a club that always deals 10, and these rules. */
function withRules(drawing: string, rules: object, legend = {}, more = {}) {
  const game = scene(drawing, { m: STILL, club: CLUB, ...legend }, { hero: { wears: ["club"], rules }, ...more });
  // A monster's first move comes at once, whatever its speed.
  for (const monster of game.state.level.monsters) if (monster.speed === 1) monster.nextAt = 1e9;
  return game;
}

const lost = (game) => game.state.level.monsters.map(({ hp, maxHp }) => maxHp - hp);

describe("triggers", () => {
  test("a sidestep is also a blow, and a step away or up to it is not", () => {
    const game = withRules("....\n.@m.\n....", { when: "sidestep", strikes: true });
    game.play("north");
    expect(lost(game)).toEqual([10]);
    game.play("west", "southeast");
    expect(lost(game)).toEqual([10]);
  });

  test("only a step straight at an enemy is an approach", () => {
    const game = withRules("@...\n...m", { when: "approach", strikes: true });
    game.play("east", "east");
    expect(lost(game)).toEqual([0]);
    game.play("southwest", "east");
    expect(lost(game)).toEqual([10]);
  });

  test("a slam cracks the roof, which falls on the monster a turn later", () => {
    const rules = [
      { when: "hit", effects: { push: 2 } },
      { when: "slam", effects: { terrain: "cave-in" } },
    ];
    const game = withRules(".@m", rules, {}, { bundled: true });
    expect(game.play("east", "wait").join(" ")).toMatch(/thrown against the rock.*roof comes down/);
    expect(lost(game)[0]).toBeGreaterThan(10 + 8 + 21);
  });

  test("a silent kill gives back quiet, but never more than has been used", () => {
    const levels = [{ monsters: 0, objects: 0, quiet: 100, hunters: "m" }, {}];
    const rule = { when: "kill", if: { from: "ambush" }, effects: { quiet: 25 } };
    const game = withRules("k@kk", rule, { k: { ...STILL, hp: 1 } }, { pack: { levels } });
    const [first, , last] = game.state.level.monsters;
    first.asleep = true;
    game.play(...times(10, "wait"));
    first.asleep = true;
    game.play("west");
    expect(game.view().quiet.left).toBe(99);
    game.play(...times(30, "wait"), "east", "east");
    last.asleep = true;
    game.play("east");
    expect(game.view().quiet.left).toBe(91);
  });

  test("a blow that earns a blow earns only one", () => {
    const game = withRules("@m", { when: "hit", strikes: true });
    game.play("east");
    expect(lost(game)).toEqual([20]);
  });

  test("two who answer each other's blows come to a stop", () => {
    const answers = { when: "hurt", strikes: true };
    const game = withRules("@k", answers, { k: { ...STILL, damage: 1, rules: answers } });
    game.play("east");
    expect([lost(game), game.state.hero.hp]).toEqual([[20], 99]);
  });

  test("kills chain, each setting off the next", () => {
    const game = withRules("@kkk.k", { when: "kill", effects: { harm: 5, radius: 1 } }, { k: { ...STILL, hp: 5 } });
    game.play("east");
    expect(game.picture()).toBe("@....k");
  });

  test("a monster follows the rules of a relic that it carries, and the hero does once it is dropped", () => {
    const thorns = { type: "relic", rarity: 0, rules: { when: "hurt", effects: { harm: 3 } } };
    const game = withRules("@k", [], { k: { ...STILL, hp: 20 }, t: thorns });
    game.monster("k").carried.push({ id: 99, kind: "t", hit: 0, dodge: 0, defence: 0, speed: 0, stealth: 0, dig: 0 });
    expect(game.play("inspect east").join(" ")).toContain("When it is hurt, it deals 3 to you.");
    game.play("east", "east", "east", "pickup");
    expect([game.state.hero.hp, game.carried(), game.view().rules.length]).toEqual([97, [], 1]);
  });
});

describe("requirements", () => {
  test.each([
    ["@m", { walls: 7 }, true],
    [".@m", { walls: 7 }, false],
    ["m@m", { foes: 2 }, true],
    ["@m", { foes: 2 }, false],
    ["@m", { below: 100 }, false],
    ["@m", { dark: true }, true],
    ["≈@m", { near: "water" }, true],
    ["≈@m", { in: "water" }, false],
    ["@m≈", { target: { near: "water" } }, true],
    ["@m", { wearing: "club" }, true],
    ["@m", { wearing: ["club", "pick"] }, false],
    ["@m", { from: "shot" }, false],
    ["@m", { from: "blow", not: { target: { asleep: true } } }, true],
    ["@m", { not: { from: "blow" } }, false],
    ["@m", { hunted: true }, false],
  ])("in %j, %j is %s", (drawing, requirement, holds) => {
    const game = withRules(drawing, { when: "hit", if: requirement, damage: 300 }, {}, { bundled: true });
    game.play("east");
    expect(lost(game).at(-1)).toBe(holds ? 30 : 10);
  });

  test("a move is made only when something holds", () => {
    const moves = { verb: "begs", range: 3, if: { below: 95 }, effects: { heal: 5 } };
    const game = withRules("@k", [], { k: { hp: 100, damage: 0, moves } });
    expect(game.play("wait").join(" ")).not.toContain("begs");
    expect(game.play("east").join(" ")).toContain("begs");
  });

  test("a resistance cuts one kind of harm, and the odds say so", () => {
    const rules = { when: "hurt", if: { from: "blow" }, damage: 50 };
    const game = withRules("@k", [], { k: { ...STILL, rules } });
    expect(game.play("inspect east").join(" ")).toMatch(/for 5: about 20 blows.*It takes half damage from a blow/);
    game.play("east");
    expect(lost(game)).toEqual([5]);
  });
});

describe("other ways to win", () => {
  const crown = { type: "treasure", rarity: 0 };

  test("by fetching something, in the pack's own words", () => {
    const rule = { when: "pickup", if: { carrying: "c" }, effects: { win: "It fits." } };
    const game = withRules("@c", rule, { c: crown });
    expect(game.play("east", "pickup").at(-1)).toBe("It fits. You have won!");
    expect(game.game.summarise(game.view()).words).toBe("won on level 1, turn 2");
  });

  test("by escaping with it, and not without", () => {
    const game = withRules(
      "<@c",
      { when: "leave", if: { carrying: "c" }, effects: { win: "Daylight." } },
      { c: crown },
    );
    game.play("west");
    expect(game.refusal("up")).toMatch(/work undone/);
    game.play("explore", "up", "up");
    expect(game.state.status).toBe("won");
  });
});

describe("a key and its door", () => {
  const key = { extends: "iron-key", type: "key" };
  const locked = (carries: string[]) => scene("@Π.", { k: key }, { bundled: true, hero: { carries } });

  test("no blow, step or walk gets through without the key", () => {
    const game = locked(["pick"]);
    expect(game.refusal("east anyway")).toMatch(/locked/);
    game.refusal("dig east");
    game.refusal("travel 3 1 anyway");
    game.play("throw stone at east");
    expect(game.picture()).toBe("@Π.");
  });

  test("a walk opens it with the key, which is used up", () => {
    const game = locked(["iron-key"]);
    game.play("travel 3 1");
    expect([game.picture(), game.carried()]).toEqual(["..@", []]);
  });
});

describe("monsters that use the world", () => {
  const bundled = (drawing: string, legend: object) => scene(drawing, legend, { bundled: true });

  test("a blind one ignores a hero who stands still, and throws itself at a stone", () => {
    const game = bundled("@.....\n......\n.....o", { o: "olm" });
    game.state.hero.stats = { ...game.state.hero.stats, sight: 8 };
    game.play(...times(5, "wait"));
    expect(game.picture()).toBe("@.....\n......\n.....o");
    game.play("throw stone at 4 1");
    expect(game.monster("o").windup.cells[0]).toBe(game.state.hero.cell + 3);
  });

  test("a swimmer keeps to its water", () => {
    const game = bundled("@......≈e", { e: "conger" });
    const { level } = game.state;
    level.features.set(game.monster("e").cell, level.features.get(game.monster("e").cell - 1));
    level.flags[game.monster("e").cell] = level.flags[game.monster("e").cell - 1];
    game.play(...times(10, "wait"));
    expect(game.picture()).toBe("@......e≈");
  });

  test("a wild one attacks the nearer monster, and not the hero", () => {
    const game = bundled("@......rB", { B: "bear", r: { ...STILL, hp: 1 } });
    game.monster("r").nextAt = 1e9;
    game.play(...times(4, "wait"));
    expect([game.monster("r"), game.state.hero.hp]).toEqual([undefined, 100]);
  });

  test("a prop robber brings down the roof that the hero is under", () => {
    const game = bundled("@'''.k", { k: "prop-robber" });
    expect(game.play("wait", "wait").join(" ")).toMatch(/jerks a rope.*roof comes down/);
  });
});

test("nobody is thrown clean over a shaft", () => {
  const game = withRules("@mØ...", { when: "hit", effects: { push: 4 } }, {}, { bundled: true });
  game.play("east");
  expect(game.picture()).toBe(picture("@.m..."));
});
