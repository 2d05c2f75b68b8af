import { beforeEach, expect, test } from "vitest";
import { folder, undercroft } from "./support/command.ts";

const FILES = {
  "base.yaml": `format: pack/1
standalone: true
levels: [{ monsters: 0, objects: 0 }]
hero: { hp: 30 }
objects:
  club: { type: weapon, damage: 1d4 }
  twig: { type: weapon, damage: 1 }
kits:
  strong: { wears: [club] }
  weak: { wears: [twig] }
monsters:
  troll: { glyph: T, hp: 20, damage: 1d4, traits: [boss] }
`,
  "cruel.yaml": "format: pack/1\nmonsters:\n  troll: { damage: 90 }\n",
  "words.yaml": "format: pack/1\nmonsters:\n  troll: { name: bridge keeper, text: It wants a toll. }\n",
  "broken.yaml": "format: pack/1\nmonsters:\n  troll: { hp: lots }\n",
};

let cwd: string;
beforeEach(() => {
  cwd = folder(FILES);
});

const sim = (...args) =>
  undercroft(["sim", "dungeon", "--pack", "base.yaml", "--seed", "t", "--games", "20", ...args], { cwd });
const objects = (...args) =>
  sim("--json", ...args)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("--versus gives the difference that two separate trials do, and calls it", () => {
  const [{ wins, versus }] = objects("--versus", "cruel.yaml");
  expect([wins, versus.wins]).toEqual([objects()[0].wins, objects("--pack", "cruel.yaml")[0].wins]);
  expect(versus.difference).toBe((versus.wins - wins) / 20);
  expect(versus.low < versus.difference && versus.difference < versus.high && versus.high < 0).toBe(true);
  expect(sim("--versus", "cruel.yaml").stdout).toMatch(/\nHarder\. The win rate moved by -\d/);
});

test("a change of words alone gives exactly 0", () => {
  expect(objects("--versus", "words.yaml")[0].versus).toMatchObject({ difference: 0, differed: 0 });
  expect(sim("--versus", "words.yaml").stdout).toContain("No difference.");
});

test("a fault in the change is reported by line, before any game", () => {
  expect(sim("--versus", "broken.yaml")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("broken.yaml:3"),
  });
});

test("--each lists every game in order, on any number of threads, with the kit asked for", () => {
  const lines = objects("--each", "--jobs", "3", "--kit", "weak");
  expect(objects("--each", "--jobs", "1", "--kit", "weak")).toEqual(lines);
  const total = lines.pop();
  expect(lines.map(({ seed }) => seed)).toEqual(Array.from({ length: 20 }, (_, index) => `t/${index + 1}`));
  expect(lines.filter(({ status }) => status === "won")).toHaveLength(total.wins);
  expect(lines.find(({ status }) => status === "lost")).toMatchObject({
    depth: 1,
    cause: "troll",
    equipment: ["twig"],
    uniques: [],
  });
});

test("--watch shows the very game that --each listed, and its replay verifies", () => {
  const { seed, status, turns } = objects("--each")[6];
  expect(objects("--watch", seed)[0]).toMatchObject({ status, turn: turns });
  expect(sim("--watch", seed, "--record", "seven.replay").status).toBe(0);
  expect(undercroft(["replay", "seven.replay", "--verify"], { cwd }).stdout).toContain("verified");
  expect(sim("--watch", seed, "--record", "seven.replay").status).toBe(2);
  expect(sim("--record", "all.replay").status).toBe(2);
});
