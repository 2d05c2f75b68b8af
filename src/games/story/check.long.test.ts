import { expect, test } from "vitest";
import { check } from "../../../tests/support/story-check.ts";
import { mansion, switchboard } from "../../../tests/support/story-large.ts";
import { playing } from "../../../tests/support/story-play.ts";

test("a long search shows progress, and at its limit is undecided", () => {
  const reports: string[] = [];
  const report = check(switchboard(20), { states: 3000, effort: 1e9 }, (text) => reports.push(text));
  expect(report).toMatchObject({ verdict: "undecided", solution: null, deadEnds: null });
  expect(report.said).toEqual([expect.stringMatching(/warning: undecided.*limit of 3,000 states/)]);
  expect(reports[0]).toMatch(/^looking for a win: [\d,]+ states, \d+% of the limit$/);
});

test.each([{ unlockedDoors: 12 }, { chutes: 2 }, { oxygen: 45 }, { carriedKeys: 8, unlockedDoors: 4 }])(
  "30 rooms and 20 things with %j are decided, and each dead end found is one in play",
  (shape) => {
    const text = mansion("1", shape);
    const { verdict, deadEnds } = check(text);
    expect([verdict, deadEnds.length > 0]).toEqual(["winnable", "chutes" in shape || "carriedKeys" in shape]);
    for (const { commands } of deadEnds) expect(playing(text).type(...commands, "hint")).toContain("no longer be won");
  },
);
