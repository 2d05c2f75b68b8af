import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { formatProblem } from "../../../kit/problems.ts";
import { reportOnPack } from "./kind.ts";
import { readPack } from "./read-pack.ts";

const pack = (boss: string, rest = "") => [
  {
    name: "p",
    text: `standalone: true
levels: [{ monsters: 1, objects: 0 }]
monsters:
  king: { glyph: K, damage: 1, traits: boss, ${boss} }
${rest}`,
  },
];
const check = (boss: string, rest?: string) => reportOnPack(pack(boss, rest), bundledPack, "p");
const faults = (boss: string, rest?: string) => check(boss, rest).problems.map((each) => formatProblem("p", each));

const HEALER = "hp: 50, on_hurt: { heal: 10 }";

test("a boss that heals more than any blow does is an error to check, and a warning in play", () => {
  expect(faults(HEALER)).toEqual([
    expect.stringMatching(/^p:4: error: "king" heals 10 .* than 4, so the game cannot be won/),
  ]);
  expect(readPack(pack(HEALER))).toMatchObject({ content: { title: "Untitled" }, problems: [{ severity: "warning" }] });
});

test.each([
  ["heals only now and then", "hp: 50, on_hurt: { heal: 10, chance: 90 }", ""],
  ["heals less than a blow does", "hp: 50, on_hurt: { heal: 3 }", ""],
  ["may die of one ambush", "hp: 8, on_hurt: { heal: 10 }", ""],
  ["meets a better weapon", HEALER, "objects: { axe: { type: weapon, damage: 2d8 } }"],
])("a boss that %s passes", (_, boss, rest) => expect(faults(boss, rest)).toEqual([]));

test.each([
  ["a wand could kill it", "objects: { rod: { type: wand, use: { harm: 9 } } }"],
  ["a run may draw another boss", "  queen: { glyph: Q, hp: 5, damage: 1, traits: boss }"],
])("it is only a warning if %s", (_, rest) => {
  expect(faults(HEALER, rest)).toEqual([expect.stringMatching(/warning: .* blows and shots cannot kill it/)]);
});

test.each([
  ["XXXXX X.&.X XXXXX", [expect.stringMatching(/^p:5: warning: "tomb" has no door, so its "&" is ignored/)]],
  ["XX+XX X&.&X XXXXX", [expect.stringMatching(/^p:5: warning: .* only the first is used/)]],
  ["XX+XX X.&.X XXXXX", []],
])("the boss's place in %s", (map, expected) => {
  expect(faults("hp: 5", `vaults: { tomb: { map: "${map.replaceAll(" ", "\\n")}" } }`)).toEqual(expected);
});

test("a sound pack is told how it is won, and pointed to sim", () => {
  expect(check("hp: 5").summary.join(" ")).toMatch(
    /won by killing the king, on level 1.* undercroft sim dungeon --pack p$/,
  );
});

test("a boss that resists everything cannot be killed, and one with a weakness can", () => {
  expect(faults("hp: 5, rules: { when: hurt, damage: 0 }")).toEqual([
    expect.stringMatching(/error: "king" takes no harm/),
  ]);
  expect(faults("hp: 5, rules: { when: hurt, damage: 0, if: { from: shot } }")).toEqual([]);
});

test("a win by fetching needs an object that appears", () => {
  const fetching = (places: string) => {
    const text = `standalone: true
levels: [{ monsters: 0, objects: 0, places: [${places}] }]
hero: { rules: { when: leave, if: { carrying: crown }, effects: { win: Out at last. } } }
objects:
  crown: { type: treasure, rarity: 0 }`;
    return reportOnPack([{ name: "p", text }], bundledPack, "p");
  };
  expect(fetching("").problems).toMatchObject([
    { severity: "error", line: 5, message: expect.stringContaining("never appears") },
  ]);
  expect(fetching("crown")).toMatchObject({
    problems: [],
    summary: expect.arrayContaining(['It is won by the "win" in hero.rules.']),
  });
});

test.each([
  ["", true],
  ["monsters: { adder: { immune: tar } }", true],
  ["hero: { rules: { when: turn, if: { in: tar }, effects: { heal: 1 } } }", true],
  ["themes: { pits: { sign: sticky, terrain: { tar: 5 } } }", false],
  ["monsters: { adder: { on_death: { terrain: tar } } }", false],
])("check says when nothing places a new kind of terrain: %j", (rest, isSaid) => {
  const text = `terrain: { tar: { glyph: "%" } }\n${rest}`;
  const { problems, summary } = reportOnPack([{ name: "p", text }], bundledPack, "p");
  expect(problems).toEqual([]);
  expect(summary.join().includes('No level has the terrain "tar"')).toBe(isSaid);
});
