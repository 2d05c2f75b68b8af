import { describe, expect, test } from "vitest";
import { picture, scene, times } from "../../../../tests/support/scene.ts";

describe("sight", () => {
  test("the hero sees three cells, and remembers terrain and objects but not monsters", () => {
    const game = scene("m.!@......", { m: { speed: 1, traits: ["intelligent"] }, "!": { type: "flask" } });
    expect(game.shown()).toBe("m.!@...___");
    game.play("east", "east", "east");
    expect(game.shown()).toBe("..!...@...");
  });

  test("a light's power is its radius", () => {
    const game = scene("@........", { lamp: { type: "light", power: 6 } }, { hero: { wears: ["lamp"] } });
    expect(game.shown()).toBe("@......__");
  });

  test("an object is remembered until the hero sees that it has gone", () => {
    const game = scene("m!..@.....X", { m: { speed: 1, traits: ["destroys", "telepathic"] }, "!": { type: "flask" } });
    game.play("teleport 10 1");
    expect(game.picture()[1]).toBe("m");
    expect(game.shown()[1]).toBe("!");
  });

  test("an attacker that has gone back into the dark is shown for that turn", () => {
    const outcomes = Array.from({ length: 60 }, (_, seed) => {
      const game = scene("............m@", { m: { speed: 1, traits: ["erratic"] } }, { seed: String(seed) });
      game.play("wait");
      game.state.level.monsters[0].cell -= 8;
      return [game.state.hero.hp < 100, game.view().monsters.length > 0];
    });
    expect(new Set(outcomes.map(String))).toEqual(new Set(["true,true", "false,false"]));
  });

  test("a stack is drawn as &, and a creature hides it", () => {
    const game = scene("@.", { a: { type: "ring" } }, { hero: { carries: ["a", "a"] } });
    game.play("drop 0", "drop 1");
    expect(game.shown()).toBe("@.");
    game.play("east");
    expect(game.shown()).toBe("&@");
  });
});

describe("fighting", () => {
  const dummy = { hp: 10000, dodge: -20, damage: 0 };
  const blows = (game) =>
    new Set(times(200, "west").map((command) => Number(/for (\d+)/.exec(game.play(command)[0])[1])));

  test("bare hands deal 1d4", () => {
    expect(blows(scene("m@", { m: dummy }))).toEqual(new Set([1, 2, 3, 4]));
  });

  test("all that is worn adds its dice, but a ranged weapon does not", () => {
    const gear = {
      axe: { type: "weapon", damage: 5 },
      band: { type: "ring", damage: 2 },
      bow: { type: "ranged", damage: 50 },
    };
    expect(blows(scene("m@", { m: dummy, ...gear }, { hero: { wears: Object.keys(gear) } }))).toEqual(new Set([7]));
  });

  test("100 defence halves a blow", () => {
    const game = scene(
      "m@",
      { m: { damage: 20 }, mail: { type: "armour", defence: 100 } },
      { hero: { wears: ["mail"] } },
    );
    game.play("wait");
    expect(game.state.hero.hp).toBe(90);
  });

  test("several blows from one kind of monster are told together", () => {
    const game = scene("m@", { m: { name: "wasp", verb: "stings", speed: 30, damage: 2 } });
    expect(game.play("wait")).toContain("The wasp stings you 4 times for 8 in all.");
  });

  test("killing a boss wins", () => {
    const game = scene("m@", { m: { hp: 1, dodge: -20, traits: ["boss"] } });
    game.play("west");
    expect(game.state.status).toBe("won");
  });

  test("dying ends the run", () => {
    const game = scene("m@", { m: { damage: 100 } });
    game.play("wait");
    expect([game.state.status, game.refusal("wait")]).toEqual(["lost", "This run is over."]);
  });
});

describe("gear", () => {
  const GEAR = {
    sword: { type: "weapon" },
    shield: { type: "offhand" },
    pike: { type: "weapon", two_handed: true },
    ring: { type: "ring" },
    band: { type: "ring" },
    "!": { type: "flask" },
  };
  const withGear = (wears, carries, drawing = "@") => scene(drawing, GEAR, { hero: { wears, carries } });

  test("wearing swaps with what is in the slot, even when the pack is full", () => {
    const game = withGear(["sword"], ["pike", ...times(9, "!")]);
    game.play("wear 0");
    expect([game.worn(), game.carried()[0]]).toEqual([["pike"], "sword"]);
  });

  test("a two-handed weapon empties the offhand, and a shield puts it away", () => {
    const game = withGear(["sword", "shield"], ["pike"]);
    game.play("wear 0");
    expect([game.worn(), game.carried()]).toEqual([["pike"], ["sword", "shield"]]);
    game.play("wear shield");
    expect([game.worn(), game.carried()]).toEqual([["shield"], ["sword", "pike"]]);
  });

  test("nothing moves when the pack has no room", () => {
    const game = withGear(["sword", "shield"], ["pike", ...times(9, "!")], "@!");
    game.play("east");
    for (const command of ["wear 0", "takeoff a", "pickup"]) expect(game.refusal(command)).toMatch(/no room|full/);
  });

  test("two rings fit, and a third replaces the one chosen", () => {
    const game = withGear([], ["ring", "ring", "band"]);
    game.play("wear 0", "wear 1", "wear 2 l");
    expect([game.worn(), game.carried()]).toEqual([["ring", "band"], ["ring"]]);
  });

  test("any object of a stack can be picked up, and a destroyed one is gone", () => {
    const game = withGear([], ["sword", "shield", "ring"]);
    game.play("drop 0", "drop 1", "drop 2", "pickup 1");
    expect(game.carried()).toEqual(["shield"]);
    game.play("destroy 0", "pickup all");
    expect([game.carried(), game.state.level.piles.size]).toEqual([["ring", "sword"], 0]);
  });

  test.each([
    "wear",
    "wear 5",
    "wear 0",
    "wear 12",
    "takeoff z",
    "takeoff b",
    "drop lamp",
    "wear 1 k",
    "constructor",
    "north 3",
    "wait 2",
  ])("%j is refused", (command) => expect(withGear([], ["!", "sword"]).refusal(command)).toMatch(/^["A-Z].*[.?]$/));
});

describe("stairs", () => {
  test("a level stays as the hero left it", () => {
    const game = scene("m.....!@>", { m: { speed: 1 }, "!": { type: "flask" } });
    game.play("east");
    const before = game.picture();
    game.play("down", "wait", "wait", "up");
    expect(game.picture()).toBe(before);
  });

  test("the first level has no way up, even where a file drew stairs", () => {
    const game = scene("@<>");
    game.play("east");
    expect(game.refusal("up")).toMatch(/no way back/);
  });
});

describe("assisted play", () => {
  test.each(["fog", "show walk", "show tunnel", "show hardness", "teleport random"])("%s needs consent", (command) => {
    const game = scene("@..", {}, { assisted: false });
    expect(game.refusal(command)).toMatch(/gives the level away/);
    game.play("assist", command);
    expect(game.view().run.assisted).toBe(true);
  });

  test("the distance and hardness views", () => {
    const game = scene(`
      @.23.
      ..XXX`);
    const shown = (what) => game.play(`show ${what}`) && game.shown();
    expect(shown("walk")).toBe(
      picture(`
      @1__X
      11___`),
    );
    expect(shown("tunnel")).toBe(
      picture(`
      @1247
      11___`),
    );
    expect(shown("hardness")).toBe(
      picture(`
      @_DW_
      __ZZZ`),
    );
  });

  test("lifting the fog teaches the hero nothing", () => {
    const game = scene("@.....m", { m: [] });
    game.play("fog");
    expect(game.shown()).toBe("@.....m");
    game.play("fog");
    expect(game.shown()).toBe("@...___");
  });

  test("teleport goes into rock, but not into unbreakable rock or a creature", () => {
    const game = scene("@X3Xm", { m: [] });
    for (const place of ["2 1", "5 1", "0 0", "99 1"]) expect(game.refusal(`teleport ${place}`)).toBeTruthy();
    game.play("teleport 3 1");
    expect(game.picture()).toBe(".X@Xm");
  });
});
