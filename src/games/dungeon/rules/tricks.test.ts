// Ways to cheat a fight, each played out to show what it costs.
import { describe, expect, test } from "vitest";
import { scene, times } from "../../../../tests/support/scene.ts";

const HUNTER = { traits: ["intelligent", "telepathic"], hp: 1000 };
const lost = ({ state: { hero } }) => hero.maxHp - hero.hp;

describe("a crowd", () => {
  const damageFrom = (drawing: string, monster: object) => {
    const game = scene(drawing, { m: monster });
    const said = game.play(...times(30, "wait"));
    expect(
      said.filter((line) => !/^(You wait|The m hits you|An? m |Something is digging|The m tears|You hear)/.test(line)),
    ).toEqual([]);
    return lost(game);
  };

  test.each([[[]], [["intelligent"]], [["intelligent", "tunnelling"]], [["telepathic", "passing"]]])(
    "in a corridor is at least as dangerous as its first member: %j",
    (traits) => {
      const alone = damageFrom("@m###", { traits });
      expect(alone).toBe(30);
      expect(damageFrom("@mm##", { traits })).toBeGreaterThanOrEqual(alone);
      expect(damageFrom("@mmmm", { traits })).toBeGreaterThanOrEqual(alone);
    },
  );

  test("goes round in a room, and digs round a hole that was dug to fight from", () => {
    expect(damageFrom("....\n@mmm\n....", { traits: [] })).toBeGreaterThan(80);
    const hole = "11111\n1@mmm\n11111";
    expect(damageFrom(hole, { traits: ["intelligent"] })).toBe(30);
    expect(damageFrom(hole, { traits: ["intelligent", "tunnelling"] })).toBeGreaterThan(75);
  });

  test("is not held up by a sleeper or a harmless monster at its head", () => {
    const game = scene("@h#m", { h: { damage: 0, speed: 1 }, m: HUNTER });
    game.play(...times(10, "wait"));
    expect(lost(game)).toBeGreaterThan(6);
  });
});

describe("the stairs", () => {
  const BOSS = { traits: ["boss", "intelligent"], hp: 100, moves: { area: "spot", damage: 20, every: 3 } };

  test("take a turn, in which a marked attack lands", () => {
    const game = scene("@>B", { B: BOSS });
    game.play("east");
    expect(game.view().marked).toEqual([game.state.hero.cell]);
    game.play("down");
    expect([lost(game), game.state.level.depth]).toEqual([20, 2]);
  });

  test("bring along what is beside the hero, so going up and down only takes blows", () => {
    const game = scene("@>m", { m: HUNTER });
    game.play("east", "down", "up", "down", "up");
    expect([lost(game), game.state.level.monsters.length]).toEqual([5, 1]);
  });

  test("are no way to wear down a boss, or to leave a poison running", () => {
    const game = scene("@>###X#B", { B: BOSS }, { pack: { conditions: { ill: { drain: 1 } } } });
    Object.assign(game.monster("B"), { hp: 30, afflictions: [{ condition: "ill", until: 4 }] });
    game.play("east", "down", ...times(5, "wait"), "up");
    expect(game.monster("B")).toMatchObject({ hp: 100, afflictions: [] });
  });

  test("give no free rest: the level's quiet runs while the hero is away", () => {
    const level = { monsters: 0, objects: 0, quiet: 100, hunters: "m" };
    const game = scene("@>", { m: HUNTER }, { pack: { levels: [level, level] } });
    game.play("east", "down", ...times(30, "wait"), "up");
    expect(game.view().quiet.left).toBe(100 - game.state.turn);
  });
});

test("dancing round a pillar heals nothing, and uses up the quiet", () => {
  const levels = times(2, { monsters: 0, objects: 0, quiet: 100, hunters: "m" });
  const game = scene("X@m#X\n#XXX#\n#XXX#\nX###X", { m: HUNTER }, { hero: { recovery: 100 }, pack: { levels } });
  game.play(...times(10, "wait"));
  const lap = ["southwest", "south", "southeast", "east", "east", "northeast", "north", "northwest", "west", "west"];
  game.play(...times(4, lap).flat());
  expect([lost(game), game.view().quiet.left]).toEqual([10, 50]);
});

test("hitting a slow monster and stepping away costs a blow each time", () => {
  const game = scene(`${"#".repeat(30)}@#m`, { m: { ...HUNTER, speed: 4 } });
  let blows = 0;
  for (let round = 0; round < 20; round++) {
    while (game.monster("m").cell - game.state.hero.cell > 1) game.play("wait");
    game.play("east", "west");
    blows++;
  }
  expect(lost(game)).toBe(blows);
});

test("stepping away from a heavy attack, or from a monster that has had its move, costs nothing", () => {
  const game = scene("...\n.@m\n...", { m: { hp: 1000, moves: { area: "spot", damage: 20 } } });
  game.play("east", "west");
  expect(lost(game)).toBe(0);
});

test("helpless conditions cannot be chained, against the hero or by them", () => {
  const conditions = { stunned: { mood: "helpless" }, frozen: { mood: "helpless" } };
  const on_hit = ["stunned", "frozen"].map((condition) => ({ condition, turns: 2 }));
  const victim = scene("@m", { m: { hp: 1000, on_hit } }, { pack: { conditions } });
  const blows = times(30, "east").filter((command) => !victim.play(command).includes("You cannot move!"));
  expect(blows.length).toBeLessThan(30);
  expect(blows.length).toBeGreaterThanOrEqual(victim.state.turn / 2);

  const club = { type: "weapon", hit: 100, damage: 1, on_hit };
  const bully = scene("@m", { m: { hp: 1000 }, club }, { hero: { wears: ["club"] }, pack: { conditions } });
  bully.play(...times(30, "east"));
  expect(lost(bully)).toBeGreaterThanOrEqual(10);
});

test("a thief takes one of a stack", () => {
  const legend = { m: { on_hit: { steal: true } }, pill: { type: "flask", stacks: true, power: 3, use: { heal: 1 } } };
  const game = scene("@m", legend, { hero: { carries: ["pill"] } });
  game.play("wait");
  expect([game.state.hero.pack[0].power, game.monster("m").carried[0].power]).toEqual([2, 1]);
});

test("a confused hero does not explore, and travels one step at a time", () => {
  const legend = { ale: { type: "flask", use: { condition: "drunk", turns: 9 } } };
  const game = scene("@...........", legend, {
    hero: { carries: ["ale"] },
    pack: { conditions: { drunk: { mood: "confused" } } },
  });
  game.play("use ale");
  expect(game.refusal("explore")).toContain("too confused");
  game.play("travel 3 east");
  expect(game.state.turn).toBe(2);
});

test("a weapon's effect does not land on what its victim summons as it dies", () => {
  const legend = {
    m: { hp: 1, on_death: { summon: "n" } },
    n: { hp: 50 },
    brand: { type: "weapon", hit: 100, damage: 5, on_hit: { harm: 20 } },
  };
  const game = scene("@m", legend, { hero: { wears: ["brand"] } });
  game.play("east");
  expect(game.monster("n").hp).toBe(50);
});
