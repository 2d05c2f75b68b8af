import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, corridor, drawn } from "../../../../tests/support/maze.ts";
import { hasErrors } from "../../../kit/problems.ts";
import { decodeText } from "../../../kit/text-file.ts";
import { MAZE_KIND } from "../kind.ts";
import { reach } from "../solve/reach.ts";
import { readBoard } from "./read-board.ts";
import { writeBoard } from "./write-board.ts";

const GRID = `+---+---+---+
| U   S |Pit|
+   +---+   +
  O   O   O
+   +   +---+
| K |G25  X |
+---+---+---+`;

function faults(text: string) {
  return readBoard(text).problems.map(
    ({ line, column, severity, message }) => `${line}:${column} ${severity}: ${message}`,
  );
}

const eachLine = (change: (line: string) => string) => (text: string) => text.split("\n").map(change).join("\n");

const HABITS: Record<string, (text: string) => string> = {
  "lower case": (text) => text.toLowerCase(),
  "o for posts": (text) => text.replaceAll("+", "o"),
  "O for posts": (text) => text.replaceAll("+", "O"),
  "Windows line endings and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "an indent": eachLine((line) => `   ${line}`),
  "a tab for an indent": eachLine((line) => `\t${line}`),
  "trailing spaces": eachLine((line) => `${line}  \t`),
  "double spacing": eachLine((line) => `${line}\n`),
  "a title that is ruled off": (text) => `Old one\n+-----+\nof two\n\n${text}`,
  "a title in a box": (text) => `+-------+\n| Title |\n+-------+\n\n${text}`,
  "a title with ornaments": (text) => `+++ oo +++\no-o\n${text}`,
  "a code fence": (text) => `\`\`\`\n${text}\n\`\`\``,
  "notes that look like rows": (text) => `${text}\no or + is a post\n| is a wall\n\n| K | kobold |\nX\n+---+ is a wall`,
  "a table for a note": (text) => `${text}\n\n| K | kobold |\n|---|--------|`,
  "a rule above the notes": (text) => `${text}\n\n+------+\nNotes`,
  "a key for a note": (text) => `${text}\nO = ogre\n+ = post`,
};

test.each(Object.keys(HABITS))("no difference is made by %s", (habit) => {
  const saved = (text: string) => readBoard(decodeText(new TextEncoder().encode(HABITS[habit](text))));
  const untitled = (reading: ReturnType<typeof readBoard>) => ({
    board: { ...reading.content, title: "", introduction: [] },
    problems: reading.problems.map(({ severity }) => severity),
  });
  expect(untitled(saved(GRID))).toEqual({ board: drawn(GRID), problems: [] });
  fc.assert(
    fc.property(anyBoard(), (board) => {
      const grid = writeBoard(board).split("\n").slice(3, -1).join("\n");
      expect(untitled(saved(grid))).toEqual(untitled(readBoard(grid)));
    }),
    { numRuns: 50 },
  );
});

test("a written board reads back the same", () => {
  fc.assert(fc.property(anyBoard(), (board) => void expect(drawn(writeBoard(board))).toEqual(board)));
});

test("rooms are as wide as the first row says", () => {
  expect(drawn("+-+------+-+\n|U  G1500 X|\n+-+------+-+")).toMatchObject({ width: 3, gold: new Map([[1, 1500]]) });
});

test("a row that is all spaces may be trimmed to nothing", () => {
  expect(reach(drawn("+---+\n| U |\n+   +\n\n+---+")).shortest).toBe(2);
});

test("every fault is reported, with its line and column", () => {
  expect(
    faults(`Title
+---+---+---+
| U   Q | U |
+- -+ . +-x-+
|K O! X |   | hm
+---*---+---+`),
  ).toEqual([
    '3:7 error: "Q" is not a mark',
    "3:11 error: this is a second start; the first is on line 3",
    "4:3 error: this wall is only partly drawn",
    '4:11 error: "x" is not a wall',
    '4:7 error: a "." is a wall only in a micromouse file',
    '5:5 error: "!" is in a wall\'s place',
    '5:15 error: "hm" lies outside the grid',
    '5:2 error: "K O" is two things in one room',
    '6:5 error: a post belongs here, not "*"',
  ]);
});

const withLine = (line: number, ...text: string[]) =>
  GRID.split("\n")
    .toSpliced(line - 1, 1, ...text)
    .join("\n");

test.each([
  [withLine(1), "1:1 error: this row of rooms has no row of posts above it"],
  [withLine(3), "2:1 error: this row of rooms has no row of posts below it"],
  [withLine(5), "4:3 error: this row of rooms has no row of posts below it"],
  [withLine(7), "6:1 error: this row of rooms has no row of posts below it"],
  [withLine(4), "4:1 error: two rows of posts have no row of rooms between them"],
  [withLine(7, "+---+---+"), "7:13 error: a post belongs here, not the end of the line"],
  [withLine(2, "| U   K  |Pit|"), "2:10 error: this wall is out of line"],
  [withLine(2, "| U\tK |Pit|"), "2:4 error: there is a tab inside the grid"],
  [withLine(2, "| K   K |Pit|"), "1:1 error: the board has no start"],
  [`Board format 2\n${GRID}`, "1:1 error: this board is in format 2, and only format 1 is known"],
  ["hello", "1:1 error: there is no grid in this file"],
  [corridor("U ."), "2:2 error: there is no way out, because the board has no exit"],
  [corridor("U P X"), "2:2 error: there is no way out past the pit at 2:6"],
  [corridor("U O X"), "2:6 warning: an ogre must be fought with the sling, which wins 20% of the time"],
  [corridor("G D U X"), "2:2 warning: this gold is out of reach"],
  [corridor("U X S"), "2:10 warning: this sword is out of reach"],
  [corridor(`U${" .".repeat(255)} X`), "1:1029 error: the board is too wide: the limit is 256x256 rooms"],
  [`+-+\n|U|\n${"+ +\n| |\n".repeat(300)}+ +`, "515:1 error: the board is too high: the limit is 256x256 rooms"],
])("fault %#", (text, fault) => {
  expect(faults(text)).toEqual([fault]);
});

test("a micromouse file has its own marks, dots for walls, and no gaps", () => {
  const { content, problems } = readBoard(`
    o---o   o---o
    | G .     @ |
    o   o . o   o
    |     S
    o---o---o---o`);
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringContaining("micromouse") }]);
  expect(content).toMatchObject({ start: 4, things: ["exit", "nothing", "exit", "nothing", "nothing", "nothing"] });
  expect(reach(content!).shortest).toBe(2);
});

test("an unmarked 16x16 maze runs from the south-west corner to the centre", () => {
  const posts = `+${"   +".repeat(16)}\n`;
  const board = drawn(posts + `|${" ".repeat(63)}|\n${posts}`.repeat(16));
  expect([board.start, reach(board).shortest]).toEqual([240, 14]);
});

test("a damaged board gives content or an error, and every problem has a place and a suggestion", () => {
  const scrap = fc.oneof(
    fc.constantFrom("", "\n", "\t", "+", "|", "-", " ", "o", ".", "U", "G9", "\n+---+\n", "😀"),
    fc.string(),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(20), scrap), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyBoard(), damage, (board, edits) => {
      const text = edits.reduce(
        (whole, [at, cut, put]) => whole.slice(0, at % whole.length) + put + whole.slice((at % whole.length) + cut),
        writeBoard(board),
      );
      const { problems, facts } = MAZE_KIND.check(
        { name: "", text, bytes: new Uint8Array() },
        { strict: false, progress() {} },
      );
      expect(facts !== undefined || hasErrors(problems)).toBe(true);
      for (const problem of problems) {
        expect(problem.line).toBeLessThanOrEqual(text.split("\n").length);
        expect(problem.column).toBeGreaterThan(0);
        expect(problem.suggestion).toBeTruthy();
      }
    }),
    { numRuns: 1500 },
  );
});

test("a board may be as large as the limit", () => {
  const posts = `+${" +".repeat(256)}\n`;
  expect(drawn(`${posts} U\n${posts}${`|\n${posts}`.repeat(255)}`)).toMatchObject({ width: 256, height: 256 });
});
