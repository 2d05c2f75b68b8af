// Things, rules, time and chance, beyond the manual's recipes.
import { expect, test } from "vitest";
import { scene, storyFrom, storyText } from "../../../../tests/support/story-play.ts";
import { sum } from "../../../kit/numbers.ts";
import { Run } from "../../../runs/run.ts";
import { readStory } from "../content/read-story.ts";
import { storyGame } from "../game.ts";
import { Rules } from "./rules.ts";

test("a step that is taken for the player obeys the rules too, and nothing is done if the end is refused", () => {
  const game = scene(`
    things:
      chest: { in: a, container: true, fixed: true, key: key }
      key: { in: player }
      ring: { worn: true }
      bag: { in: player, container: true }
    rules:
      - { stop: unlock chest, say: Jammed. }
      - { stop: take off ring, say: Stuck. }
    rooms: { a: {} }`);
  const lines = ["open chest", "put key in chest", "use key", "drop ring", "put ring in bag", "remove all"];
  for (const line of lines) game.type(line);
  expect(game.run.turn).toBe(0);
  expect([game.type("open chest"), game.type("put ring in bag")]).toEqual(["Jammed.", "Stuck."]);
});

test("nothing goes inside itself, by hand or by an effect", () => {
  const game = scene(`
    things: { bag: { in: player, container: true }, box: { in: bag, container: true } }
    rooms: { a: { actions: [{ do: twist, then: [{ place: { bag: box } }, { swap: { bag: box } }] }] } }`);
  expect(game.type("put bag in box")).toBe("You can't put the bag there.");
  expect(game.type("put bag in bag")).toBe("You can't put the bag there.");
  expect(game.type("twist", "i")).toBe("You are carrying a bag.\nIn the bag you can see a box.");
});

test("a lamp that is shut away gives no light, and a dark room gives nothing away", () => {
  const game = scene(`
    things: { lamp: { in: box, lit: true }, box: { in: player, container: true, open: true }, gem: { in: a } }
    rooms: { a: { dark: true, text: Frescoes., scenery: { wall: Painted. }, actions: { do: pull cord, say: Click. } } }`);
  expect(game.opening).toContain("Frescoes.");
  expect(game.type("close box")).toContain("It is pitch dark");
  const shown = ["look", "take all", "take gem", "x wall", "pull cord", "x frescos", "take gme"].map((line) =>
    game.type(line),
  );
  expect([...shown, ...game.run.game.commands(game.run.view)].join()).not.toMatch(
    /gem|Frescoes|frescoes|Painted|Click/,
  );
  expect(game.view()).toMatchObject({ lying: [], carrying: ["box"] });
  expect(game.type("open box")).toMatch(/Frescoes.\nYou can see a gem here./);
});

test("a lamp burns only while it is lit, and will not light again once it is spent", () => {
  const game = scene(`
    things: { lamp: { in: player, fuel: 2, text: "{lamp} left." } }
    rooms: { a: {} }`);
  expect(game.type("wait", "wait", "x lamp")).toBe("2 left.");
  expect(game.type("turn on lamp", "turn lamp off", "wait", "x lamp")).toBe("1 left.");
  expect(game.type("light lamp")).toContain("The lamp goes out.");
  expect(game.type("light lamp")).toBe("The lamp will give no more light.");
  expect(game.view().meters).toEqual({});
});

test("the carrying limit holds for every way of getting a thing in hand", () => {
  const game = scene(`
    carry: 1
    things: { bag: { in: player, container: true }, nut: { in: bag }, hat: { in: a, worn: false }, cap: { worn: true } }
    rooms: { a: {} }`);
  for (const line of ["take nut", "wear hat", "take off cap", "put hat in bag"])
    expect(game.type(line)).toContain("Your hands are full.");
});

test("an after rule belongs to where its move began", () => {
  const game = scene(`
    things: { Ned: { in: a, person: true, rules: { after: north, say: Ned waves. } } }
    actions: { do: jump, then: { go: a } }
    rooms:
      a: { exits: { north: b } }
      b: { rules: { after: jump, if: { in: a }, say: Whee. } }`);
  expect(game.type("jump")).not.toContain("Whee.");
  expect(game.type("north")).toContain("Ned waves.");
  expect(game.type("jump")).toContain("Whee.");
});

test("walking to a known room obeys rules and opens doors", () => {
  const game = scene(`
    things: { gate: {} }
    rooms:
      a: { name: Hall, exits: { east: { to: b, door: gate } } }
      b: { exits: { west: { to: a, door: gate } }, rules: { stop: west, if: { flag: held }, say: No. }, actions: { do: sit, then: { set: held } } }`);
  expect(game.type("east, close gate, go to hall")).toContain("You open the gate.\n\nHall");
  expect(game.type("east, sit", "back")).toBe("You know of no open way to Hall from here.");
});

test.each([
  ["{ turns: 3, running: true, then: { end: lost } }", "{}", 3],
  ["{ turns: 3, then: { end: lost } }", "{ start: bomb }", 3],
  ["{ turns: 3, then: { end: lost } }, lead: { turns: 2, running: true, then: { start: bomb } }", "{}", 5],
])("the timer %s goes off on time", (timers, first, turn) => {
  const game = scene(`
    timers: { bomb: ${timers} }
    rooms: { a: { first: ${first} } }`);
  for (let waits = 0; waits < 9; waits++) game.type("wait");
  expect([game.run.status, game.run.turn]).toEqual(["lost", turn]);
});

test("a follower waits to be met, and stays where an effect sends it", () => {
  const game = scene(`
    things: { dog: { in: b, person: true, follows: true } }
    actions: { do: shoo, then: { place: { dog: b } } }
    rooms: { a: { exits: { east: b } }, b: { exits: { west: a } } }`);
  const isHere = (line: string) => game.type(line) && game.view().lying.includes("dog");
  expect(["wait", "east", "west", "shoo", "wait"].map(isHere)).toEqual([false, true, true, false, false]);
});

test("a character on a route stays while being talked to", () => {
  const game = scene(`
    things: { Ned: { in: a, route: [a, b], topics: { about: rain, say: Wet. } } }
    rooms: { a: { exits: { east: b } }, b: {} }`);
  expect(game.type("talk to Ned", "rain", "1")).toContain("Wet.");
  expect(game.type("wait")).toContain("Ned goes east.");
});

const DICE = storyText(`
  meters: { total: {} }
  actions:
    - { do: roll, then: [{ one_of: [{ add: { total: 1 } }, { add: { total: 2 }, weight: 3 }] }, { chance: 10, add: { total: 10 } }] }
    - { do: fidget, then: { chance: 50, say: { random: [Hm., Ha.] } } }
  rooms: { a: {} }`);

test("luck comes from the seed, and neither undo, a restart nor another chance changes it", () => {
  const totals = (seed: string, ...between: string[]) => {
    const run = new Run(storyGame(storyFrom(DICE)), seed);
    if (between.length > 0) run.send("roll, restart");
    return Array.from({ length: 30 }, () => {
      for (const line of [...between, "roll"]) run.send(line);
      return run.view.meters[0]!.value;
    });
  };
  expect(totals("1", "roll", "undo", "fidget")).toEqual(totals("1"));
  expect(totals("2")).not.toEqual(totals("1"));
});

test("every outcome of a move is listed with its chance, and play keeps to those odds", () => {
  const rules = new Rules(storyFrom(DICE));
  const move = { kind: "action", id: ", roll" } as const;
  const outcomes = rules.outcomes(rules.begin().world, move);
  expect(outcomes.map(({ world }) => world.meters.total).sort()).toEqual([1, 11, 12, 2]);
  expect(sum(outcomes.map(({ probability }) => probability))).toBeCloseTo(1);
  const played = Array.from(
    { length: 2000 },
    (_, seed) => rules.apply(rules.begin(`${seed}`).world, move)!.meters.total,
  );
  for (const { world, probability } of outcomes)
    expect(played.filter((total) => total === world.meters.total).length / played.length).toBeCloseTo(probability, 1);
});

test("a ring of rooms that depends on a condition still comes to an end", () => {
  const game = scene(`
    rooms: { a: { exits: { up: a }, again: { if: { in: a }, go: a } } }`);
  game.type("up");
  expect(game.run.turn).toBe(1);
});

test.each([
  ["things: { cup: { in: a }, nut: { in: cup } }", 'the thing "cup" cannot hold others; give it "container: true"'],
  ["things: { box: { in: box, container: true } }", "starts inside itself"],
  ["things: { cup: { in: a } }\nactions: { do: x, then: { open: cup } }", 'give it "open: true" or "open: false"'],
  ["things: { box: { count: 2, container: true } }", 'a thing with a "count" cannot have "container"'],
  ["things: { lamp: { fuel: 5 } }\nmeters: { lamp: {} }", '"lamp" is a meter already'],
  ["things: { Ned: { route: [a, z] } }", 'there is no room "z"'],
  ["things: { Ned: { topics: { say: Hm. } } }", 'a topic needs "about" or "do"'],
  ["rules: { say: Hm. }", "a rule needs just one of"],
  ["rules: { stop: jump }", '"say" is missing'],
  ["rules: { stop: jump, say: No., then: { end: lost } }", 'use "instead"'],
  ["rules: { after: juggle, say: Hm. }", '"juggle" is not something that can be done here'],
  ["things: { cloak: {} }\nrules: { stop: drop claok, say: No. }", '"drop claok" names no thing'],
  ["actions: { do: x, then: { return: spot } }", 'no room is ever remembered as "spot"'],
  ["actions: { do: x, then: { say: Hm., else: No. } }", '"else" has no "if"'],
  ["meters: { m: { at_max: lost } }", 'has "at_max" but no "max"'],
  ['messages: { took: "Got {item}." }', "use {thing}"],
  ["messages: { tok: Got it. }", 'did you mean "took"?'],
  [
    `things: { coin: { count: 20 } }\nactions: { do: x, then: ${"{ chance: 50, then: ".repeat(20)}{ remove: coin }${" }".repeat(20)} }`,
    "branch too deeply",
  ],
  ["language: fr", "still in English"],
])("%j is reported", (lines, fault) => {
  const { problems } = readStory({ name: "s", text: storyText(`\nrooms: { a: {} }\n${lines}`) });
  expect(problems.map(({ message, suggestion }) => `${message}; ${suggestion}`)).toEqual([
    expect.stringContaining(fault),
  ]);
});
