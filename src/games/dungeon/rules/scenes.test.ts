// The set pieces that the bundled terrain is designed for, played with the bundled monsters.
import { expect, test } from "vitest";
import { picture, scene, times } from "../../../../tests/support/scene.ts";
import { cellAt } from "../../../kit/grid.ts";
import { setTerrain } from "../terrain.ts";

const mine = (drawing: string, legend = {}, hero = {}) =>
  scene(drawing, legend, { bundled: true, hero: { wears: ["candle"], ...hero } });

test("a shot at the prop buries two pikemen, and the sapper behind them digs through", () => {
  const game = mine(
    `XXXXXXXXXXXXXXXXX
     ##@#†''''''PP###k
     XXXXXXXXXXXXXXXXX`,
    {
      P: { extends: "pikeman", name: "pikeman", hp: 25 },
      k: { extends: "sapper", name: "sapper", traits: ["intelligent", "tunnelling"] },
    },
    { wears: ["horn-lantern", "sling"], carries: ["river-stones"] },
  );
  game.play(...times(3, "wait"));
  expect(game.play("fire at prop").join(" ")).toContain("It is about to fall!");
  expect(game.view().marked.length).toBeGreaterThan(0);
  const said = game.play("west").join(" ");
  expect(said.match(/The cave-in kills the pikeman/g)?.length ?? 0).toBeGreaterThan(0);
  expect([game.monster("P"), game.picture()]).toEqual([undefined, expect.stringContaining(";")]);
  expect(game.play(...times(25, "wait")).join(" ")).toMatch(/The sapper (stabs|misses) you/);
});

test("the ox's charge flattens the piper, and ends by opening a vault", () => {
  const game = mine(
    `........333
     O..@.p..313
     ........333`,
    { O: "lead-ox", p: { name: "piper", hp: 14, speed: 1, damage: 0 } },
  );
  const { level, hero } = game.state;
  const inside = hero.cell + 6;
  setTerrain(level.tiles, inside, "sealed-vault");
  level.vaults.push({ id: "geode", cells: [inside], sealed: true, entombed: [], sounded: true, seen: false });
  game.monster("p").asleep = true;
  game.monster("p").nextAt = 1e6;
  game.play("wait");
  expect(game.play("north", "wait").join(" ")).toMatch(/The lead ox kills the piper.*crashes into the wall/);
  expect([level.vaults[0].sealed, game.picture().split("\n")[1].slice(-3)]).toEqual([false, "#.3"]);
});

test.each([
  ["ends in a snare, short of the hero", {}, /and stops.*The ox is snared/, true],
  ["passes a snare that the ox ignores", { immune: ["snare"] }, /crashes into the wall/, false],
])("a charge %s", (_, change, expected, isUnhurt) => {
  const game = mine("O.∂.@...3", { O: { extends: "lead-ox", name: "ox", hit: 100, ...change } }, { hp: 500 });
  game.play("wait");
  expect(game.play("wait", "wait").join(" ")).toMatch(expected);
  expect(game.state.hero.hp === 500).toBe(isUnhurt);
});

test("sappers tunnel to a thrown stone, break into water, and are slowed", () => {
  const game = mine(
    `@.......XXXXXXX
     ........XXXXXXX
     ........1¡111k#
     ........XXXXXXX`,
    { k: "sapper" },
  );
  game.state.fog = false;
  game.state.level.known.set(game.state.level.tiles);
  game.play("douse", "throw at 8 3");
  expect(game.monster("k").quarry).toBe(cellAt(game.state.level, { x: 8, y: 3 }));
  const places = times(12, "wait").map((command) => game.play(command) && game.monster("k").cell);
  expect(game.picture()).toContain("≈");
  // It dug one cell a turn until the water, and takes two turns for each step in it.
  const wading = places.slice(3, 9);
  expect(new Set(wading).size).toBe(3);
  expect(game.state.hero.hp).toBe(100);
});

test("the candle is put out to cross gas, and thrown back at what follows", () => {
  const game = mine("h###@°°°°####", { h: { name: "hound", hp: 12, traits: ["telepathic"] } });
  expect(game.refusal("east")).toBe('That would take you into the firedamp. "east anyway" does it.');
  game.monster("h").nextAt = 200;
  game.play("douse", ...times(6, "east"));
  expect(game.play("aim light at 2 west")).toEqual([expect.stringContaining("sets off the firedamp")]);
  expect(game.play("throw light at 2 west").join(" ")).toContain("It is about to go up!");
  expect(game.play("east").join(" ")).toContain("The firedamp blast kills the hound.");
  expect([game.state.hero.hp, game.worn()]).toEqual([100, []]);
});

test("burning brandy in a doorway holds back the rats, and the dead walk through", () => {
  const fought = (monster) => {
    const game = mine(
      `XXXXXXXXXX.......
       ###@Θ#####......m
       XXXXXXXXXX.......`,
      { m: { hp: 200, ...monster } },
    );
    game.play("dig east", "west", "west", "wait");
    game.play("throw light at 2 east");
    const burning = [];
    while (game.picture().includes("▲")) burning.push(...game.play("wait"));
    return [game.monster("m").hp < 200, game.monster("m").cell % game.state.level.width];
  };
  const [ratIsBurnt] = fought({ traits: ["telepathic"] });
  const [corpseIsBurnt] = fought({ traits: ["telepathic", "mindless"], speed: 12 });
  expect([ratIsBurnt, corpseIsBurnt]).toEqual([false, true]);
});

test("a freed dog fights beside the hero, keeps out of the fire, and follows them down", () => {
  const game = mine(
    `╬@....m
     .......
     ..▲....
     ......>`,
    { m: { name: "rat", hp: 8, speed: 1, damage: 1 } },
  );
  game.monster("m").nextAt = 1e6;
  expect(game.play("dig west").join(" ")).toContain("A pit dog comes to your side.");
  game.monster("m").asleep = false;
  expect(game.play("east", "east", ...times(10, "wait")).join(" ")).toMatch(
    /Your pit dog bites the rat.*The pit dog kills the rat/,
  );
  game.play("down", "wait");
  expect(game.play("down").join(" ")).toContain("Your pit dog follows you.");
  const dog = game.monster("pit-dog");
  expect([game.state.level.depth, dog.hp]).toEqual([2, dog.maxHp]);
  expect(game.play("explore").join(" ")).not.toContain("is in view");
});

test("a pool spreads by one cell a turn, as far as its reach, and not past a door", () => {
  const game = mine(`..∩.......\n..X.Θ@....`);
  game.play("dig west", ...times(4, "wait"));
  expect(game.picture()).toBe(picture(`..∩÷÷÷....\n..X÷÷@÷...`));
});

test("a heavy attack on a monster out of sight is no news, and does not stop a rest", () => {
  const game = scene("@.XX.b.m.", {
    b: { traits: ["wild"], moves: { area: "spot", range: 3, damage: 1 } },
    m: { hp: 1000, speed: 1 },
  });
  const said = game.play("wait");
  expect(game.state.level.monsters.some(({ windup }) => windup)).toBe(true);
  expect(game.view().monsters).toEqual([]);
  expect([...said, ...game.play("wait", "wait")]).toEqual(["You wait.", "You wait.", "You wait."]);
});

test("one command passes all the turns for which the hero is helpless", () => {
  const draught = { type: "flask", use: { condition: "stunned", turns: 4 } };
  const game = scene("@..", { draught }, { bundled: true, hero: { carries: ["draught"] } });
  game.play("use 0");
  expect(game.play("east")).toEqual(["You cannot move!", "You are no longer stunned."]);
  game.play("east");
  expect(game.picture()).toBe(".@.");
});

test("nothing that stays is made on stairs, where it would hide them", () => {
  const pail = { type: "flask", use: { terrain: "water", blast: 1 } };
  const game = scene(".@>", { pail }, { bundled: true, hero: { carries: ["pail"] } });
  game.play("use 0", "wait", "wait");
  expect(game.picture()).toBe("≈@>");
});

test("one powder keg sets off the next", () => {
  const game = scene(
    "@...Φ.Φ..m",
    { m: { speed: 1, asleep: 100 } },
    { bundled: true, hero: { wears: ["horn-lantern"] } },
  );
  game.play("throw at 5 1", "wait");
  expect(game.picture()).not.toContain("Φ");
});

test("resting waits out confusion", () => {
  const draught = { type: "flask", use: { condition: "confused", turns: 8 } };
  const game = scene("@..", { draught }, { bundled: true, hero: { carries: ["draught"] } });
  expect(game.play("use 0", "rest")).toContain("You are no longer confused.");
});

test("hunters come ever sooner", () => {
  const levels = [{ monsters: 0, objects: 0, quiet: 10, hunters: "h" }];
  const game = scene("@X..........", { h: { speed: 1 } }, { pack: { levels } });
  const turns = [];
  while (turns.length < 5) {
    game.play("wait");
    if (game.state.level.huntersSent > turns.length) turns.push(game.state.turn);
  }
  expect(turns).toEqual([10, 35, 59, 82, 104]);
});
