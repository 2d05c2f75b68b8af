import { describe, expect, test } from "vitest";
import { picture, scene, times } from "../../../../tests/support/scene.ts";

const conditions = {
  poisoned: { drain: 2 },
  slowed: { speed: -5 },
  stunned: { mood: "helpless" },
  afraid: { mood: "afraid" },
  strong: { damage: 10 },
  tough: { defence: 100 },
};
const SURE = { dodge: -20 };
const STILL = { speed: 1, damage: 0, traits: ["intelligent"] };

/** A scene in which the hero carries `it`. */
const withItem = (drawing, it, legend = {}, hero = {}) =>
  scene(drawing, { it, ...legend }, { hero: { carries: ["it"], ...hero }, pack: { conditions } });
const withMonster = (drawing, m, legend = {}, hero = {}) =>
  scene(drawing, { m, ...legend }, { hero, pack: { conditions } });
const hp = (game) => game.state.hero.hp;
const monsterHp = (game) => game.state.level.monsters.map((monster) => monster.hp);

describe("objects", () => {
  test("a flask heals no further than full, and is used up", () => {
    const game = withItem("@", { type: "flask", use: { heal: 30 } });
    expect(game.refusal("use 0")).toMatch(/not hurt/);
    game.state.hero.hp = 80;
    expect(game.play("use 0")).toContain("You regain 20 hit points.");
    expect(game.carried()).toEqual([]);
  });

  test("a wand is aimed, spends a charge, and harms all within its radius", () => {
    const game = withItem("m@.mm", { type: "wand", power: 2, use: { harm: 4, radius: 1 } }, { m: STILL });
    game.play("zap 0 at 5 1");
    expect([monsterHp(game), game.state.hero.pack[0].power]).toEqual([[10, 6, 6], 1]);
    game.play("zap 0");
    expect(game.carried()).toEqual([]);
  });

  test("a wand with nothing to aim at is refused", () => {
    const game = withItem("@.....m", { type: "wand", use: { harm: 4 } }, { m: STILL });
    expect([game.refusal("zap 0"), game.refusal("zap 0 at 7 1")]).toEqual([
      expect.stringMatching(/no monster/),
      expect.stringMatching(/can see/),
    ]);
  });

  test("a digging wand bores a line, as far as unbreakable rock", () => {
    const game = withItem("@321X1", { type: "wand", use: { dig: 9 } });
    game.play("zap 0 at east");
    expect(game.picture()).toBe("@###X1");
  });

  test("a throw that rock cuts short hurts", () => {
    const game = withItem("@m.X", { type: "wand", use: { push: 3 } }, { m: { ...STILL, hp: 20 } });
    game.play("zap 0");
    expect(monsterHp(game)).toEqual([12]);
  });

  test("a book teaches the lesson chosen, for good", () => {
    const game = withItem("@", { type: "book", teaches: ["strong", "tough"] });
    expect(game.refusal("use 0")).toBe("Add which to learn: strong or tough.");
    game.play("use 0 tough", ...times(50, "wait"));
    expect(game.view().hero.defence).toBe(100);
  });

  test("a shot spends ammunition, and adds its dice to the weapon's", () => {
    const legend = { bow: { type: "ranged", damage: 3 }, m: { ...STILL, ...SURE } };
    const game = withItem("@..m", { type: "ammunition", damage: 1, power: 2 }, legend, { wears: ["bow"] });
    game.play("fire", "fire");
    expect([monsterHp(game), game.refusal("fire")]).toEqual([[2], "You have no ammunition."]);
  });

  test("a container adds slots, and cannot be dropped while they are needed", () => {
    const game = withItem(
      "@",
      { type: "container", power: 2 },
      { rag: { type: "cloak" } },
      { carries: ["it", ...times(11, "rag")] },
    );
    expect([game.carried().length, game.refusal("drop 0")]).toEqual([12, expect.stringMatching(/no room/)]);
    game.play("destroy 3", "drop 0");
    expect([game.carried().length, game.state.hero.pack.length]).toEqual([10, 10]);
  });

  test("objects that stack share a slot, and are used one at a time", () => {
    const game = withItem("@", { type: "food", stacks: true, use: { heal: 1 } }, {}, { carries: times(3, "it") });
    game.state.hero.hp = 50;
    game.play("use 0");
    expect(game.state.hero.pack.filter(Boolean).map((item) => item.power)).toEqual([2]);
  });

  test("gold is gathered by walking, and buys what is for sale", () => {
    const game = scene("!@$", { $: { type: "gold", value: 30 }, "!": { type: "ring" } });
    game.state.level.piles.get(game.state.hero.cell - 1)[0].price = 20;
    game.play("west");
    expect(game.refusal("pickup")).toBe("That costs 20 gold, and you have 0.");
    game.play("east", "east", "west", "west", "pickup");
    expect([game.state.hero.gold, game.carried()]).toEqual([10, ["!"]]);
  });
});

describe("conditions", () => {
  test("poison drains for its turns, and never takes the hero's last hit point", () => {
    const game = withItem(
      "@",
      { type: "flask", use: { condition: "poisoned", turns: 3 } },
      {},
      { carries: ["it", "it"] },
    );
    game.play("use 0", ...times(9, "wait"));
    expect(hp(game)).toBe(94);
    game.state.hero.hp = 2;
    game.play("use 1", ...times(9, "wait"));
    expect([hp(game), game.state.status]).toEqual([1, "playing"]);
  });

  test("what is worn can make the hero immune", () => {
    const game = withMonster(
      "m@",
      { damage: 0, on_hit: { condition: "poisoned" } },
      { charm: { type: "amulet", immune: "poisoned" } },
      { wears: ["charm"] },
    );
    expect(game.play("wait", "wait")).toContain("You cannot be poisoned.");
    expect(hp(game)).toBe(100);
  });

  test("a slowed monster strikes half as often, and a stunned one not at all", () => {
    const blowsUnder = (condition) => {
      const game = withItem("@m", { type: "wand", use: { condition, turns: 20 } }, { m: {} });
      game.play("zap 0", ...times(9, "wait"));
      return 100 - hp(game);
    };
    expect([blowsUnder("slowed"), blowsUnder("stunned")]).toEqual([5, 0]);
  });

  test("a helpless hero loses turns, but can still look", () => {
    const game = withItem("@..", { type: "flask", use: { condition: "stunned", turns: 2 } });
    game.play("use 0", "look", "east", "east");
    expect([game.picture(), game.state.turn]).toEqual([".@.", 3]);
  });
});

describe("monsters", () => {
  const OGRE = { damage: 0, moves: { damage: 30, every: 50, area: "spot" } };

  test.each([10, 100])("at speed %i a heavy attack is signalled a whole turn ahead, and can be dodged", (speed) => {
    const [stays, dodges] = ["wait", "east"].map((answer) => {
      const game = withMonster("m@.", { ...OGRE, speed });
      expect(game.play("wait").join()).toMatch(/heavy attack/);
      expect([hp(game), game.view().monsters[0].marks]).toEqual([100, [game.state.hero.cell]]);
      game.play(answer);
      return hp(game);
    });
    expect([stays, dodges]).toEqual([70, 100]);
  });

  test("an archer in the dark is shown for the turn that it shoots", () => {
    const game = withMonster("m.......@", { moves: { verb: "shoots", range: 8, every: 9, damage: 5 } });
    expect(game.play("wait")).toContain("The m shoots you for 5.");
    expect(game.shown()).toBe("m____...@");
    game.play("wait");
    expect(game.shown()).toBe("_____...@");
  });

  test("a sleeper takes double damage from a blow that cannot miss", () => {
    const game = withMonster("m@", { hp: 50, dodge: 500 }, { axe: { type: "weapon", damage: 7 } }, { wears: ["axe"] });
    game.state.level.monsters[0].asleep = true;
    game.play("west");
    expect(monsterHp(game)).toEqual([36]);
  });

  test("a thief steals, flees, and gives it back when it dies", () => {
    const thief = { ...SURE, hp: 1, on_hit: [{ steal: true }, { condition: "afraid", self: true }] };
    const game = withItem("..m@", { type: "ring" }, { m: thief });
    game.play("wait", "wait", "wait");
    expect([game.picture(), game.carried()]).toEqual(["m..@", []]);
    game.play("fight", "fight", "explore", "pickup");
    expect(game.carried()).toEqual(["it"]);
  });

  test("a splitter shares its hit points, if it has the room", () => {
    const after = (drawing) => {
      const game = withMonster(
        drawing,
        { ...SURE, hp: 21, on_hurt: { split: true } },
        { pin: { type: "weapon", damage: 1 } },
        { wears: ["pin"] },
      );
      game.play("west");
      return monsterHp(game);
    };
    expect([after(".m@"), after("m@")]).toEqual([[10, 10], [20]]);
  });

  test("a summoner keeps no more than four summoned monsters", () => {
    const game = withMonster(
      "........m..@\n............",
      { moves: { range: 9, every: 1, effects: { summon: "r", count: 3 } } },
      { r: { damage: 0 } },
    );
    game.play(...times(10, "wait"));
    expect(game.state.level.monsters).toHaveLength(5);
  });

  test("each stage of a fight begins once, in order", () => {
    const stages = [
      { below: 30, text: "Last." },
      { below: 70, text: "First.", effects: { condition: "tough", turns: 1 } },
    ];
    const game = withMonster(
      "m@",
      { ...SURE, hp: 100, stages },
      { axe: { type: "weapon", damage: 20 } },
      { wears: ["axe"] },
    );
    expect(game.play(...times(4, "west")).filter((text) => /^(First|Last)/.test(text))).toEqual(["First.", "Last."]);
  });
});

describe("walls and noise", () => {
  const PICK = { type: "weapon", dig: 85 };
  const levels = (plan) => [plan, {}].map((level) => ({ monsters: 0, objects: 0, ...level }));

  test("the hero digs with a tool that is only carried, a turn for each try", () => {
    const game = withItem("@3X", PICK);
    game.play("dig east");
    expect([game.picture(), game.state.turn]).toEqual(["@#X", 3]);
    game.play("east");
    expect([game.refusal("dig east"), scene("@1").refusal("dig east")]).toEqual([
      "That rock is unbreakable.",
      "You have nothing to dig with.",
    ]);
  });

  test("digging wakes sleepers through the rock", () => {
    const game = withItem("@1Xm", PICK, { m: {} });
    game.state.level.monsters[0].asleep = true;
    game.play("dig east");
    expect(game.state.level.monsters[0].asleep).toBe(false);
  });

  test("a tunneller is heard, and its direction felt, before it breaks through", () => {
    const game = withMonster("m3333.@", { traits: ["tunnelling", "telepathic"] });
    expect(game.play("wait")).toContain("You hear scraping to the west.");
    expect([game.view().tremors, game.view().monsters]).toEqual([["west"], []]);
  });

  test("a sealed vault opens whole when it is broken into", () => {
    const game = withItem("@3111", PICK);
    const first = game.state.hero.cell + 2;
    game.state.level.vaults.push({
      id: "cell",
      cells: [first, first + 1, first + 2],
      sealed: true,
      entombed: [],
      sounded: true,
      seen: true,
    });
    game.play("dig east");
    expect(game.picture()).toBe(picture("@#..."));
  });

  test.each([
    [4, 100],
    [9, 67],
  ])("under a light of %i, hunters come after %i turns", (power, turns) => {
    const pack = { levels: levels({ quiet: 100, hunters: "h" }) };
    const game = scene(
      `@X${".".repeat(12)}`,
      { h: {}, lamp: { type: "light", power } },
      { hero: { wears: ["lamp"] }, pack },
    );
    while (game.state.level.monsters.length === 0) game.play("wait");
    expect([game.state.turn, game.view().quiet.left]).toEqual([turns, 0]);
  });

  test("rest brings back only its share of what was lost", () => {
    const game = scene("m@", { m: { ...SURE, hp: 1, damage: 40 } }, { hero: { recovery: 50 } });
    game.play("wait", "west", "rest");
    expect([hp(game), game.refusal("rest")]).toEqual([80, expect.stringMatching(/no more/)]);
  });
});
