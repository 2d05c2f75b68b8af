import { describe, expect, test } from "vitest";
import { picture, scene, times } from "../../../../tests/support/scene.ts";

describe("getting to the hero", () => {
  const WALL = `
    m..
    .X.
    .X@`;

  test("an intelligent telepath walks round the wall", () => {
    const game = scene(WALL, { m: ["intelligent", "telepathic"] });
    game.play("wait", "wait");
    expect(game.picture()).toBe(
      picture(`
      ...
      .Xm
      .X@`),
    );
  });

  test("a stupid telepath heads straight, and sticks", () => {
    const game = scene(WALL, { m: ["telepathic"] });
    game.play(...times(5, "wait"));
    expect(game.picture()).toBe(picture(WALL));
  });

  test("an intelligent monster that has never seen the hero stays put", () => {
    const game = scene("m..X@", { m: ["intelligent"] });
    game.play(...times(5, "wait"));
    expect(game.picture()).toBe("m..X@");
  });

  test("an intelligent monster goes to where it last saw the hero, and stops", () => {
    const game = scene("m....@X.", { m: ["intelligent"] });
    game.play("wait", "teleport 8 1", ...times(10, "wait"));
    expect(game.picture()).toBe(".....mX@");
  });

  test("a stupid monster wanders once it loses sight", () => {
    const game = scene("m....@X.", { m: [] });
    game.play("wait", "teleport 8 1");
    const places = new Set(times(40, "wait").map((command) => game.play(command) && game.picture()));
    expect(places.size).toBeGreaterThan(4);
  });

  test.each([
    [15, 1],
    [16, 0],
  ])("at %i cells a monster takes %i step towards the hero", (range, steps) => {
    const game = scene(`m${".".repeat(range - 1)}@`, { m: ["intelligent"] });
    game.play("wait");
    expect(game.picture().indexOf("m")).toBe(steps);
  });

  test("half of an erratic monster's moves are random", () => {
    let back = 0;
    for (let seed = 0; seed < 400; seed++) {
      const game = scene(".m..@", { m: ["erratic", "telepathic"] }, { seed: String(seed) });
      game.play("wait");
      if (game.picture() === "m...@") back++;
    }
    // A random move goes either way, so a quarter of all moves go back.
    expect(back).toBeGreaterThan(75);
    expect(back).toBeLessThan(125);
  });
});

describe("rock", () => {
  test("each try takes 85 off, and at 0 the digger steps into a new corridor", () => {
    const game = scene("m3.@", { m: ["tunnelling", "telepathic"] });
    const steps = times(4, "wait").map((command) => game.play(command) && game.picture());
    expect(steps).toEqual(["m2.@", "m1.@", ".m.@", ".#m@"]);
  });

  test("an intelligent digger goes through soft rock rather than hard", () => {
    const game = scene(
      `
      X111X
      m333@`,
      { m: ["tunnelling", "telepathic", "intelligent"] },
    );
    game.play("wait", "wait", "wait");
    expect(game.picture()).toBe(
      picture(`
      X##mX
      .333@`),
    );
  });

  test("a passing monster leaves rock whole", () => {
    const game = scene("m33.@", { m: ["passing", "tunnelling", "telepathic"] });
    game.play("wait", "wait", "wait");
    expect(game.picture()).toBe(".33m@");
  });

  test.each(["passing", "tunnelling"])("unbreakable rock stops a %s monster", (trait) => {
    const game = scene("mX@", { m: [trait, "telepathic", "erratic"] });
    game.play(...times(20, "wait"));
    expect(game.picture()).toBe("mX@");
  });

  test("unseen digging stays hidden", () => {
    const game = scene("m11113...@", { m: ["tunnelling", "telepathic"] });
    game.play(...times(4, "wait"));
    expect(game.picture()).toBe(".###m3...@");
    expect(game.shown()).toBe("______...@");
  });

  test("the hero sees the cracks, and then the digger", () => {
    const game = scene("m2.@", { m: { name: "mole", traits: ["tunnelling", "telepathic"] } });
    expect(game.play("wait")).toContain("Something is digging: cracks run through the rock to the west.");
    expect(game.play("wait")).toContain("A mole bursts through the rock to the west!");
  });

  test.each(Array.from({ length: 16 }, (_, mix) => mix))("mix %i digs only if it tunnels and knows where to", (mix) => {
    const traits = ["intelligent", "telepathic", "tunnelling", "erratic"].filter((_, bit) => mix & (1 << bit));
    const game = scene("m1@", { m: traits });
    game.play(...times(30, "wait"));
    const digs = traits.includes("tunnelling") && (traits.includes("telepathic") || traits.includes("erratic"));
    expect(game.state.hero.hp < 100).toBe(digs);
  });
});

describe("each other", () => {
  const slow = { speed: 1, traits: ["intelligent"] };

  test("one that is hunting too is not disturbed", () => {
    const game = scene("ab#@", { a: ["telepathic"], b: { ...slow, traits: ["telepathic"] } });
    game.monster("b").quarry = game.state.hero.cell;
    game.play("wait", "wait", "wait");
    expect(game.picture()).toBe(".ab@");
  });

  test("one that is idle changes places with one that hunts", () => {
    const game = scene("abX@", { a: ["telepathic"], b: slow });
    game.play("wait");
    expect(game.picture()).toBe("baX@");
  });
});

describe("objects", () => {
  test("a monster that picks up drops it all when it dies", () => {
    const game = scene("m!.@", { m: { hp: 1, dodge: -20, traits: ["picks-up"] }, "!": { type: "flask" } });
    game.play("wait", "wait");
    expect(game.picture()).toBe("..m@");
    game.play("west");
    expect(game.picture()).toBe("..!@");
  });

  test("a monster that destroys leaves nothing", () => {
    const game = scene("m!.@", { m: { name: "slug", traits: ["destroys"] }, "!": { type: "flask", name: "flask" } });
    expect(game.play("wait", "wait")).toContain("The slug destroys a flask.");
    expect(game.picture()).toBe("..m@");
  });

  test("what a ghost drops inside rock falls where it can be reached", () => {
    const game = scene("m!1@", {
      m: { hp: 1, dodge: -20, traits: ["picks-up", "passing", "telepathic"] },
      "!": { type: "flask" },
    });
    game.play("wait", "wait", "west");
    expect([...game.state.level.piles.keys()].map((cell) => game.state.level.hardness[cell])).toEqual([0]);
  });
});

describe("time", () => {
  test.each([
    [10, 6],
    [20, 12],
    [5, 3],
    [15, 10],
    [0, 1],
    [5000, 600],
  ])("at speed %i a monster strikes %i times in six turns", (speed, blows) => {
    const game = scene("m@", { m: { speed } }, { hero: { hp: 1000 } });
    game.play(...times(6, "wait"));
    expect(1000 - game.state.hero.hp).toBe(blows);
  });

  test("the hero wins ties", () => {
    const game = scene("m@", { m: { hp: 1, dodge: -20 } });
    game.play("west");
    expect(game.state.hero.hp).toBe(100);
  });

  test("what is worn changes the hero's speed", () => {
    const game = scene("m@", { m: [], boots: { type: "boots", speed: 10 } }, { hero: { wears: ["boots"] } });
    game.play(...times(6, "wait"));
    expect(game.state.hero.hp).toBe(97);
  });

  test("looking takes no turn", () => {
    const game = scene("m@", { m: [] });
    game.play("look", "map", "inventory", "equipment", "monsters", "inspect 1 1", "help", "fog", "show walk");
    expect([game.state.turn, game.state.hero.hp]).toEqual([0, 100]);
  });
});
