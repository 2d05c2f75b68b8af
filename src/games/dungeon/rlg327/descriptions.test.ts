import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { damagedText } from "../../../../tests/support/damage.ts";
import { decodeText } from "../../../kit/text-file.ts";
import { Run } from "../../../runs/run.ts";
import { checkFile } from "../../kinds.ts";
import { isBoss } from "../content/model.ts";
import { readPack } from "../content/read-pack.ts";
import { dungeonGame } from "../game.ts";
import { convertDescriptions } from "./convert.ts";
import { rlg327Kinds } from "./kinds.ts";
import { readMonsterDescriptions, readObjectDescriptions } from "./read-descriptions.ts";
import { withDescriptions } from "./with-descriptions.ts";

const MONSTERS = readFileSync("tests/samples/monsters.txt", "utf8");
const OBJECTS = readFileSync("tests/samples/objects.txt", "utf8");
const clean = readMonsterDescriptions(MONSTERS).content;
const messages = ({ problems }) => problems.map(({ severity, line }) => `${severity} ${line}`);
const edited = (from, to, strict = false) => readMonsterDescriptions(MONSTERS.replace(from, to), strict);

test("a clean file has no problem, even under the course's rules", () => {
  expect([
    ...readMonsterDescriptions(MONSTERS, true).problems,
    ...readObjectDescriptions(OBJECTS, true).problems,
  ]).toEqual([]);
  expect(clean[0]).toMatchObject({
    name: "Café Rat",
    glyph: "r",
    colours: ["red", "blue"],
    hp: { base: 12, count: 2, sides: 6 },
    traits: ["intelligent", "tunnelling"],
    rarity: 60,
  });
  expect(readObjectDescriptions(OBJECTS).content[0]).toMatchObject({
    type: "weapon",
    twoHanded: true,
    speed: { base: -1 },
    artifact: false,
  });
});

describe.each([
  ["lower case", /^(BEGIN MONSTER|END|COLOR.*|ABIL.*|HP|RLG.*)/gm, (text) => text.toLowerCase()],
  ["short dice", "HP 12+2d6", "HP 2d6 + 12"],
  ["a bare number", "HP 50+0d1", "HP 50"],
  ["commas in COLOR", "RED BLUE", "RED, BLUE"],
  ["commas in ABIL", "SMART ", "SMART,"],
  ["a space after the dot", "\n.\n", "\n. \n"],
  ["a space before the dot", "\n.\n", "\n .\n"],
  ["a space after the header", "DESCRIPTION 1", "DESCRIPTION 1 "],
  ["text on the DESC line", "DESC\nIt", "DESC It"],
])("%s", (_, from, to) => {
  test("reads as meant", () => expect(edited(from, to)).toEqual({ content: clean, problems: [] }));
  test("is an error under --strict", () => expect(messages(edited(from, to, true))[0]).toMatch(/^error/));
});

test.each([
  ["an empty ABIL", /ABIL SMART.*/, "ABIL", 13],
  ["a SYMB that is not ASCII", "SYMB r", "SYMB é", 5],
])("%s is an error only under --strict", (_, from, to, line) => {
  expect([messages(edited(from, to)), messages(edited(from, to, true))]).toEqual([[], [`error ${line}`]]);
});

test.each([
  ["CRLF", Buffer.from(MONSTERS.replaceAll("\n", "\r\n"))],
  ["CR,", Buffer.from(MONSTERS.replaceAll("\n", "\r"))],
  ["byte-order mark", Buffer.from(`\ufeff${MONSTERS}`)],
  ["UTF-16", Buffer.from(`\ufeff${MONSTERS}`, "utf16le")],
])("a file saved with %s is an error only under --strict", (fault, bytes) => {
  const file = { name: "m", bytes, text: decodeText(bytes) };
  const check = (strict) => checkFile(file, rlg327Kinds(bundledPack), { strict, progress() {} }).problems;
  expect(check(false)).toEqual([]);
  expect(check(true)).toMatchObject([{ severity: "error", line: 1, message: expect.stringContaining(fault) }]);
});

test("indents, tabs and blank lines make no difference", () => {
  const loose = MONSTERS.replace(/^(\w+) /gm, "\n  $1\t")
    .replace(/^(END|DESC|\.)$/gm, " $1 ")
    .trimEnd();
  expect(readMonsterDescriptions(loose)).toEqual({ content: clean, problems: [] });
});

test("a file from before 2018 has rarity 100 and no artifacts", () => {
  const { content, problems } = readObjectDescriptions(OBJECTS.replace(/^(RRTY|ART).*\n/gm, ""));
  expect([content[0].rarity, content[0].artifact, problems]).toEqual([100, false, []]);
});

test.each([
  ["no header", "RLG327 MONSTER DESCRIPTION 1", "", 3, true],
  ["text between entries", "END\n\n", "END\nso far so good\n", 16, true],
  ["an unknown field", "RRTY 60", "RARITY 60", 14, true],
  ["an unknown colour", "RED BLUE", "RED BLEU", 6, true],
  ["an unknown ability", "SMART", "SMRT", 13, true],
  ["RRTY 0", "RRTY 60", "RRTY 0", 14, true],
  ["no COLOR", "COLOR RED BLUE\n", "", 3, true],
  ["a wide SYMB", "SYMB r", "SYMB 鼠", 5, true],
  ["a speed that can be 0", "SPEED 7+1d4", "SPEED -1+1d4", 10, false],
  ["SYMB @", "SYMB r", "SYMB @", 5, false],
  ["END inside a DESC", "It lives", "END\nIt lives", 8, false],
  ["no boss", " BOSS", "", 1, false],
])("%s is a warning, and the entry loads", (_, from, to, line, breaksCourseRules) => {
  expect([edited(from, to).content.length, messages(edited(from, to))]).toEqual([2, [`warning ${line}`]]);
  expect(messages(edited(from, to, true)).includes(`error ${line}`)).toBe(breaksCourseRules);
});

test.each([
  ["a required field missing", "HP 12+2d6\n", "", 3],
  ["a field twice", "RRTY 60", "SYMB s", 14],
  ["a value that cannot be read", "DAM 0+1d4", "DAM plenty", 11],
  ["dice past the limit", "DAM 0+1d4", "DAM 0+9999999d4", 11],
  ["no END", "RRTY 60\nEND", "RRTY 60", 3],
  ["a DESC that is never closed", "crumbs.\n.\n", "crumbs.\n", 7],
])("%s skips that entry, and the rest still load", (_, from, to, line) => {
  expect([edited(from, to).content, messages(edited(from, to))]).toEqual([[clean[1]], [`error ${line}`]]);
});

test("descriptions replace the bundled set, and keep its boss only if they have none", () => {
  const bosses = (monsters) =>
    Object.values(withDescriptions(bundledPack, { monsters }).monsters)
      .filter(isBoss)
      .map(({ id }) => id);
  expect([bosses(clean), bosses(clean.slice(0, 1))]).toEqual([["head-waiter"], ["underminer"]]);
  expect(withDescriptions(bundledPack, { monsters: clean }).hero.hp).toBe(300);
});

test("described objects are never handed out as a kit's, and each level has twelve", () => {
  const objects = readObjectDescriptions(OBJECTS.replace("a long baguette", "a pick")).content;
  const { view } = new Run(dungeonGame({ pack: withDescriptions(bundledPack, { objects }) }), "1");
  expect([...view.inventory, ...view.equipment].filter(Boolean)).toEqual([]);
  expect(view.content.levels.every((level) => level.objects === 12)).toBe(true);
});

test("a damaged file gives entries or problems, and whatever loads converts to an equal pack", () => {
  fc.assert(
    fc.property(damagedText(MONSTERS), damagedText(OBJECTS), (monsterText, objectText) => {
      const readings = [readMonsterDescriptions(monsterText), readObjectDescriptions(objectText)];
      expect(readings.every(({ content, problems }) => content?.length > 0 || problems.length > 0)).toBe(true);
      const descriptions = { monsters: readings[0].content, objects: readings[1].content };
      const converted = readPack(
        [{ name: "converted", text: convertDescriptions(bundledPack, descriptions) }],
        bundledPack,
      );
      expect(converted.content).toEqual(withDescriptions(bundledPack, descriptions));
    }),
    { numRuns: 200 },
  );
});
