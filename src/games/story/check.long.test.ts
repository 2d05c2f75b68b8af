import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../../tests/support/story-check.ts";
import { corridor, hunt } from "../../../tests/support/story-hunt.ts";
import { mansion, switchboard } from "../../../tests/support/story-large.ts";
import { numbered, playing, storyText } from "../../../tests/support/story-play.ts";

test("a long search shows progress, and at its limit is undecided", () => {
  const reports: string[] = [];
  const report = check(switchboard(20), { states: 3000, effort: 1e8 }, (text) => reports.push(text));
  expect(report).toMatchObject({ verdict: "undecided", solution: null, deadEnds: null });
  expect(report.said).toEqual([expect.stringMatching(/warning: undecided.*limit of 3,000 states.*--effort/)]);
  expect(reports[0]).toMatch(/^looking for a win: \d+% of the limit$/);
});

test.each([{ unlockedDoors: 12 }, { chutes: 2 }, { oxygen: 45 }, { carriedKeys: 8, unlockedDoors: 4 }])(
  "30 rooms and 20 things with %j are decided, and each dead end found is one in play",
  (shape) => {
    const text = mansion("1", shape);
    const { verdict, deadEnds, deadEndsComplete } = check(text);
    expect([verdict, deadEndsComplete]).toEqual(["winnable", true]);
    expect(deadEnds.length > 0).toBe("chutes" in shape || "carriedKeys" in shape);
    for (const { commands } of deadEnds) expect(playing(text).type(...commands, "hint")).toContain("no longer be won");
  },
);

const LARGE = { rooms: 140, treasures: 15, doors: 15 };

test.each([{}, { oil: 400 }, { carry: 5 }, { drops: 6 }])("a hunt with %j is proved free of dead ends", (shape) => {
  expect(check(hunt("1", { ...LARGE, ...shape }))).toMatchObject({ verdict: "winnable", deadEnds: [], said: [] });
});

const EVERYTHING = { ...LARGE, lampTurns: 900, carry: 5, chests: 4, drops: 5, isScored: true };

test("a dark hunt is proved to have no dead end but its pits", () => {
  const report = check(hunt("2", { ...EVERYTHING, chests: 0, pits: 2 }));
  expect(report.deadEndsComplete).toBe(true);
  expect(report.deadEnds.map(({ commands }) => commands.at(-1)).sort()).toEqual(["pit0", "pit1"]);
  expect(report.leftOut.join()).toContain('to undo "drop lamp"');
});

const cave = readFileSync("content/story/safe-keeping.yaml", "utf8");

test("Safe Keeping is proved free of dead ends, even for a player who lets the lamp burn out", () => {
  expect(check(cave)).toMatchObject({ bestScore: 100, deadEnds: [], deadEndsComplete: true, leftOut: [], said: [] });
});

test.each([
  [
    "the banana can be eaten",
    "  - do: [yamagen,",
    "  - { do: scoff, if: { has: banana }, then: { remove: banana } }\n$&",
  ],
  ["the rope gives way", "up: { to: brink, words: [rope, out] }", "up: { to: brink, then: { clear: roped } }"],
  [
    "the keeper can be sent away",
    "  - do: [yamagen,",
    "  - { do: shoo, if: { near: verrall }, then: { remove: verrall } }\n$&",
  ],
])("and is not if %s", (_, before, after) => {
  expect(cave).toContain(before);
  expect(check(cave.replace(before, after)).deadEnds).not.toEqual([]);
});

test("where no proof is in reach, bad play finds the pits and a lamp shut in a chest, and the report says what is undecided", () => {
  const report = check(hunt("2", { ...EVERYTHING, pits: 2 }));
  expect(report).toMatchObject({ verdict: "winnable", bestScore: 75, bestScoreProved: true, deadEndsComplete: false });
  expect(report.deadEnds.map(({ commands }) => commands.at(-1))).toEqual(expect.arrayContaining(["pit0", "pit1"]));
  expect(report.deadEnds.map(({ commands }) => commands.slice(-2).join())).toContainEqual(
    expect.stringMatching(/^put lamp in chest.,close/),
  );
  expect(report.leftOut.join()).toMatch(/\d+ moves neither proved safe nor found to be a dead end/);
});

test("hints lead through a large hunt to every point", () => {
  const game = playing(hunt("3", EVERYTHING));
  for (let hints = 0; hints < 500 && game.run.status === "playing"; hints++) {
    const hint = game.type("hint", "hint");
    expect(hint).toMatch(/^Try: /);
    game.type(hint.replace("Try: ", ""));
  }
  expect(game.run.status).toBe("won");
  expect(game.run.view.points).toBe(75);
});

test.each([false, true])("a corridor of 1,500 rooms is decided on a tenth of the effort (one way: %s)", (isOneWay) => {
  const report = check(corridor(1500, isOneWay), { states: 10_000, effort: 30_000_000 });
  expect(report).toMatchObject({ verdict: "winnable", deadEnds: [], said: [] });
});

/** Rooms in a row from "a", with something extra in some, and a gem in each of the last ten. */
function gallery(extra: (room: number) => string) {
  const name = (n: number) => (n === 0 ? "a" : `r${n}`);
  const exits = (n: number) => [n < 29 && `east: ${name(n + 1)}`, n > 0 && `west: ${name(n - 1)}`].filter(Boolean);
  return {
    rooms: numbered(30, (n) => `${name(n)}: { exits: { ${exits(n)} }, ${extra(n)} }`).join(),
    gems: numbered(10, (n) => `gem${n}: { in: r${20 + n} }`).join(),
  };
}

test("a way to win stops for air, and a refill is no dead end", () => {
  const leave = `{ do: leave, if: { lies: { ${numbered(10, (n) => `gem${n}: a`)} } }, then: { end: won } }`;
  const breathe = "{ do: breathe, then: { set_meter: { air: 13 } } }";
  const { rooms, gems } = gallery((n) => `actions: [${[n % 6 === 0 && breathe, n === 0 && leave].filter(Boolean)}]`);
  const text = `
    carry: 3
    meters: { air: { start: 13, max: 13, per_move: -1, at_min: lost } }
    things: { ${gems} }
    rooms: { ${rooms} }`;
  expect(check(storyText(text))).toMatchObject({ verdict: "winnable", deadEnds: [] });
});

test.each([
  ["[pass, torch]", true],
  ["pass", false],
])("a dark cave with a porter, a tally and a last door that asks for %s is proved safe: %s", (needs, isSafe) => {
  const packing = numbered(10, (n) => `{ if: { has: gem${n} }, once: true, then: { remove: gem${n}, add: { n: 1 } } }`);
  const ascend = `{ do: ascend, if: { has: ${needs}, at_least: { n: 10 } }, then: { go: roof } }`;
  const { rooms, gems } = gallery((n) =>
    n === 0 ? `each_turn: [${packing}], actions: [${ascend}]` : `dark: ${n > 3}`,
  );
  const porter =
    "{ person: true, in: r1, route: [r1, r2, r3], actions: [{ do: beg, once: true, then: { give: pass } }] }";
  const report = check(
    storyText(`
      carry: 3
      meters: { n: { max: 10 } }
      things: { ${gems}, pass: {}, torch: { in: a, lit: false }, porter: ${porter} }
      rooms: { ${rooms}, roof: { dark: true, actions: [{ do: fly, then: { end: won } }] } }`),
  );
  expect(report.deadEnds?.map(({ commands }) => commands.at(-1)).slice(0, 1)).toEqual(isSafe ? [] : ["ascend"]);
});
