import { expect, test } from "vitest";
import { check } from "../../../tests/support/story-check.ts";
import { corridor, hunt } from "../../../tests/support/story-hunt.ts";
import { mansion, switchboard } from "../../../tests/support/story-large.ts";
import { playing } from "../../../tests/support/story-play.ts";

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

test("where no proof is in reach, bad play finds the pits, and the report says what is undecided", () => {
  const report = check(hunt("2", { ...EVERYTHING, pits: 2 }));
  expect(report).toMatchObject({ verdict: "winnable", bestScore: 75, bestScoreProved: true, deadEndsComplete: false });
  expect(report.deadEnds.map(({ commands }) => commands.at(-1))).toEqual(expect.arrayContaining(["pit0", "pit1"]));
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
