import { expect, test } from "vitest";
import { check } from "../../../tests/support/story-check.ts";
import { storyText } from "../../../tests/support/story-play.ts";

const shaft = (key: string) =>
  storyText(`
    things: { key: ${key} }
    rooms:
      a: { exits: { down: b } }
      b: { actions: [{ do: escape, if: { has: key }, then: { end: won } }, { do: sulk, then: { end: lost } }] }`);

test("a thing left behind a one-way exit is a dead end, on the exit's line", () => {
  expect(check(shaft("{ in: a }"))).toMatchObject({
    verdict: "winnable",
    solution: ["take key", "down", "escape"],
    deadEnds: [{ commands: ["down"] }],
    said: [expect.stringMatching(/^6 warning: dead end: "down" in a leaves the key behind/)],
  });
});

test("so is a thing dropped before one, unless it is kept", () => {
  expect(check(shaft("{ in: player }")).deadEnds).toMatchObject([{ commands: ["drop key", "down"] }]);
  expect(check(shaft("{ in: player, keep: true }"))).toMatchObject({ deadEnds: [], said: [] });
});

test("so is a thing dropped in the dark, and the advice is to keep it", () => {
  const cellar = (key: string) =>
    check(
      storyText(`
        things: { key: { in: player${key} } }
        rooms:
          a: { exits: { down: b }, actions: [{ do: escape, if: { has: key }, then: { end: won } }, { do: sulk, then: { end: lost } }] }
          b: { dark: true, exits: { up: a } }`),
    ).said;
  expect(cellar("")).toEqual([expect.stringContaining('give it "keep: true"')]);
  expect(cellar(", keep: true")).toEqual([]);
});

test("so is a thing used up too soon", () => {
  const report = check(
    storyText(`
      things: { bun: { in: player } }
      rooms: { a: { actions: [{ do: eat bun, then: { remove: bun } }, { do: feed bear, if: { has: bun }, then: { end: won } }] } }`),
  );
  expect(report.deadEnds).toEqual([
    { commands: ["eat bun"], why: '"eat bun" in a takes away the bun, which is still needed' },
  ]);
});

test("so are dead ends that take several mistakes, none of them fatal alone", () => {
  const report = check(
    storyText(`
      things: { x: { in: player }, y: { in: player }, z: { in: player } }
      rooms:
        a: { exits: { down: b } }
        b:
          actions:
            - { do: burn x, then: { remove: x } }
            - { do: escape, if: { any: [{ has: x }, { has: y }, { has: z }] }, then: { end: won } }`),
  );
  const ways = report.deadEnds.map(({ commands }) => commands.toSorted().join());
  expect(new Set(ways)).toEqual(new Set(["down,drop x,drop y,drop z", "burn x,down,drop y,drop z"]));
});

test.each([
  ["that only rises", "{}", []],
  ["that is spent too", "{ add: { gold: -30 } }", null],
])("a meter with no max %s does not lead the search on for ever", (_, price, deadEnds) => {
  const report = check(
    storyText(`
      meters: { gold: {} }
      rooms:
        a: { actions: [{ do: dig, then: { add: { gold: 10 } } }, { do: pay, if: { at_least: { gold: 30 } }, then: ${price} }], exits: { east: b } }
        b: { first: { set: asked }, exits: { west: a, east: { to: c, if: { at_least: { gold: 50 }, flag: asked } } } }
        c: { first: { end: won } }`),
    { states: 500, effort: 1e7 },
  );
  expect(report).toMatchObject({ verdict: "winnable", deadEnds });
});

const corridor = (air: number, door = "{}") =>
  storyText(`
    meters: { air: { start: ${air}, per_move: -1, at_min: lost } }
    rooms:
      a: { exits: { east: b } }
      b: { exits: { west: a, east: { to: c, if: ${door} } } }
      c: { first: { end: won } }`);

test("wasting a meter is no dead end, but the verdict counts every move", () => {
  expect(check(corridor(3))).toMatchObject({ verdict: "winnable", deadEnds: [], said: [] });
  expect(check(corridor(2)).said).toContainEqual(
    expect.stringMatching(/error: the story cannot be won; .*runs out of a meter/),
  );
});

test("a meter that a condition waits to see fall drains in the search for dead ends too", () => {
  const report = check(corridor(7, "{ at_most: { air: 4 } }"));
  expect(report.solution).toEqual(["east", "west", "east", "east"]);
  expect(report.deadEnds).toMatchObject([{ commands: ["east", "west", "east", "west", "east", "west"] }]);
});

test("what can never be reached is named, even when only a search can tell", () => {
  const report = check(
    storyText(`
      things: { coin: { in: player }, hat: {}, cape: {}, gem: { in: b } }
      rooms:
        a:
          exits: { east: { to: b, if: { has: [hat, cape] } } }
          actions:
            - { do: buy hat, if: { has: coin }, then: { remove: coin, give: hat } }
            - { do: buy cape, if: { has: coin }, then: { remove: coin, give: cape } }
            - { do: leave, then: { end: won } }
        b: { actions: [{ do: bow, then: { end: lost } }] }`),
  );
  expect(report.said.map((line) => line.split(" can never")[0])).toEqual([
    '4 warning: the thing "gem"',
    '12 warning: the room "b"',
    '12 warning: the action "bow"',
    '13 warning: the ending "lost"',
  ]);
});

test.each([
  ["[take key, dwon]", 'step 2, "dwon", is refused'],
  ["[down, sulk]", 'step 2, "sulk", brings the ending "lost"'],
  ["[take key]", "with the story still going"],
])("the walkthrough %s is an error", (commands, what) => {
  const { said } = check(`${shaft("{ in: a, keep: true }")}walkthrough: ${commands}`);
  expect(said.filter((line) => line.startsWith("9 error"))).toEqual([expect.stringContaining(what)]);
});
