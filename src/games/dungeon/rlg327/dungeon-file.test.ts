import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { damagedBytes } from "../../../../tests/support/damage.ts";
import { formatProblem } from "../../../kit/problems.ts";
import { decodeText } from "../../../kit/text-file.ts";
import { Run } from "../../../runs/run.ts";
import { checkFile } from "../../kinds.ts";
import { printDistances } from "../distance-maps.ts";
import { dungeonGame } from "../game.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { reportDistances, reportedHero, reportRows, SHOWS } from "../map-report.ts";
import { compareMap } from "./compare.ts";
import { formatNamed } from "./formats.ts";
import { rlg327Kinds } from "./kinds.ts";
import { readDungeonFile } from "./read-dungeon.ts";
import { writeDungeonFile } from "./write-dungeon.ts";

const LAYOUTS = ["S2016", "F2016", "S2017", "F2017", "S2018", "F2018", "S2019-u8", "S2019", "F2031"];
const level = generateLayout(bundledPack, "file", 1);
const bytesOf = (name, layout = level) => writeDungeonFile(layout, formatNamed(name)).content;
const messages = (bytes) =>
  readDungeonFile(Uint8Array.from(bytes))
    .problems.map((problem) => formatProblem("f", problem))
    .join("\n");

test.each(LAYOUTS)("layout %s is told from its bytes, and comes back byte for byte", (name) => {
  const { content, problems } = readDungeonFile(bytesOf(name));
  expect([content.format.name, content.layout.rooms, problems]).toEqual([name, level.rooms, []]);
  expect(bytesOf(name, content.layout)).toEqual(bytesOf(name));
});

test("F2018 has the bytes that the course gives", () => {
  const bytes = Buffer.from(bytesOf("F2018"));
  const [{ x, y, width, height }] = level.rooms;
  expect([bytes.toString("latin1", 0, 12), bytes.readUInt32BE(12), bytes.readUInt32BE(16)]).toEqual([
    "RLG327-F2018",
    0,
    1702 + 4 * level.rooms.length,
  ]);
  expect([...bytes.subarray(20, 23), ...bytes.subarray(1702, 1706)]).toEqual([
    level.hero.x,
    level.hero.y,
    255,
    x,
    y,
    width,
    height,
  ]);
});

test("writing warns of what the layout cannot hold", () => {
  const losses = (name, layout = level) =>
    writeDungeonFile(layout, formatNamed(name))
      .problems.map(({ message }) => message)
      .join("\n");
  expect(losses("S2019")).toBe("");
  expect(losses("S2018")).toMatch(/the hero's position\n.*stairs/);
  expect(losses("F2018", readDungeonFile(bytesOf("S2017")).content.layout)).toMatch(/a 160x105 map/);
});

describe("a student's broken save is explained", () => {
  const sound = [...bytesOf("S2021")];
  const flip = (bytes, at, size) => bytes.toSpliced(at, size, ...bytes.slice(at, at + size).reverse());
  const countsAt = [1702, 1704 + 4 * level.rooms.length, 1706 + 4 * level.rooms.length];
  const transposed = {
    ...level,
    rooms: level.rooms.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width })),
  };

  test.each([
    ["a little-endian length", flip(sound, 16, 4), /warning: at byte 16, .*little-endian/],
    ["a wrong length", sound.with(19, sound[19] + 2), /warning: at byte 16, the length field says/],
    [
      "little-endian counts",
      countsAt.reduce((bytes, at) => flip(bytes, at, 2), sound),
      /error: at byte 1704, .*S2021.*little-endian/,
    ],
    ["the hero's x and y swapped", flip(sound, 20, 2), /at byte 20, .*x and y seem to be swapped/],
    ["the rooms' x and y swapped", [...bytesOf("S2021", transposed)], /at byte 1704, .*x and y seem to be swapped/],
    ["a file cut short", sound.slice(0, 900), /error: at byte 22, .*hardness of 80x21 cells.*cut short/],
    ["a newline at the end", [...sound, 10], /error: at byte \d+, .*a newline was added/],
    ["a zero after the marker", sound.toSpliced(12, 0, 0), /error: .*closing zero/],
    ["another term's body", [...sound.slice(0, 12), ...bytesOf("F2018").slice(12)], /error: .*follows layout F2018/],
    ["a mistyped marker", sound.with(6, 95), /error: at byte 0, .*"RLG327_S2021"/],
    ["no hero", [...bytesOf("F2018")].toSpliced(20, 2), /error: .*hero's position is missing/],
    [
      "hardness as ints",
      [...sound.slice(0, 22), ...sound.slice(22, 1702).flatMap((byte) => [byte, 0, 0, 0]), ...sound.slice(1702)],
      /error: at byte 22, .*4 bytes/,
    ],
    [
      "columns for rows",
      sound.map((byte, at) =>
        at >= 22 && at < 1702 ? sound[22 + ((at - 22) % 21) * 80 + Math.floor((at - 22) / 21)] : byte,
      ),
      /error: at byte 22, .*column by column/,
    ],
    ["no marker", sound.slice(12), /error: at byte 0, expected an RLG327 dungeon's marker/],
  ])("%s", (_, bytes, explanation) => expect(messages(bytes)).toMatch(explanation));
});

test("a damaged file gives problems, or a level that prints and plays", () => {
  fc.assert(
    fc.property(
      fc.oneof(...["S2016", "F2017", "F2018", "S2019-u8", "S2021"].map((name) => damagedBytes(bytesOf(name)))),
      (bytes) => {
        const { content, problems } = readDungeonFile(bytes);
        expect(content === undefined).toBe(problems.some(({ severity }) => severity === "error"));
        if (!content) return;
        for (const show of SHOWS) reportRows(content.layout, show, reportedHero(content.layout));
        const run = new Run(
          dungeonGame({ pack: bundledPack, firstLayout: content.layout, monsterCount: 0 }),
          "damaged",
        );
        for (let round = 0; round < 30 && run.view.depth === 1; round++)
          for (const command of ["explore", "down"]) run.send(command);
        expect(run.view.depth).toBe(2);
      },
    ),
    { numRuns: 400 },
  );
});

describe("comparing a printed map", () => {
  const rows = reportRows(level, "tunnel", level.hero);
  const compare = (lines) => compareMap(level, "tunnel", level.hero, lines.join("\n"));

  test.each([
    ["as it is", rows],
    ["under a title and another map", ["Distances:", ...reportRows(level, "walk", level.hero), ...rows]],
    ["with spaces between cells", rows.map((row) => [...row].join(" "))],
    ["with no border", rows.slice(1, -1).map((row) => row.slice(1, -1))],
    ["with a drawn border", rows.map((row) => row.replaceAll(" ", "X"))],
    ["with row numbers", rows.map((row, y) => `${String(y).padStart(2)} ${row}`)],
    ["with unpadded numbers from 1, under a title", ["Map", ...rows.map((row, y) => `${y + 1}: ${row}`)]],
    ["with numbers padded on the right", rows.map((row, y) => `${String(y).padEnd(3)}| ${row}`)],
    ["with noughts before them and no gap", rows.map((row, y) => `${String(y).padStart(2, "0")}${row}`)],
    ["with numbers and spaces", rows.map((row, y) => `${String(y).padStart(2)}: ${[...row].join(" ")}`)],
  ])("a right one matches %s", (_, lines) => expect(compare(lines).differences).toEqual([]));

  test("wrong cells are named, the nearest to the hero first", () => {
    const { x, y } = level.hero;
    const spoilt = rows.map((row, at) =>
      at === 1 ? ` ?${row.slice(2)}` : at === y ? `${row.slice(0, x + 1)}?${row.slice(x + 2)}` : row,
    );
    expect(compare(spoilt).differences).toMatchObject([
      { x: x + 1, y, line: y + 1, found: "?", expected: "1" },
      { x: 1, y: 1 },
    ]);
    const numbered = spoilt.map((row, at) => `${String(at).padStart(2)}: ${row}`);
    expect(compare(numbered).differences).toMatchObject([
      { x: x + 1, y, column: x + 6 },
      { x: 1, y: 1 },
    ]);
  });

  const walk = reportRows(level, "walk", level.hero);
  const beside = { ...level.hero, x: level.hero.x + 1 };
  const ownHardness = reportDistances(level, "tunnel", level.hero).map((distance, cell) =>
    distance < 0 ? distance : distance + Math.floor(level.hardness[cell] / 85),
  );

  /** The course's map, by a slow search of the test's own, for a program that leaves the 1 out of the weight. */
  function withoutTheOne() {
    const { width, hardness, hero } = level;
    const start = hero.y * width + hero.x;
    const distances = Array.from(hardness, (_, cell) => (cell === start ? 0 : Infinity));
    const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
    for (let before = ""; before !== String(distances); ) {
      before = String(distances);
      for (const [cell, own] of hardness.entries()) {
        if (own === 255) continue;
        const ways = steps.map((step) => distances[cell + step] + Math.floor(hardness[cell + step] / 85));
        distances[cell] = Math.min(distances[cell], ...ways);
      }
    }
    const symbol = (cell) => (cell === start ? "@" : hardness[cell] === 255 ? " " : distances[cell] % 10);
    return rows.map((row, y) => [...row].map((_, x) => symbol(y * width + x)).join(""));
  }

  test.each([
    ["the handout's weight", withoutTheOne(), /without the 1/],
    ["another kind of map", walk, /--show walk/],
    [
      "the wrong cell's hardness, under a right walking map",
      ["Walk", ...walk, "Tunnel", ...printDistances(level, "tunnel", ownHardness)],
      /cell being entered/,
    ],
    ["another hero", reportRows(level, "tunnel", beside), new RegExp(`--from ${beside.x},${beside.y}`)],
    ["an empty file", [], /ends after 0 lines/],
    ["a file cut short", rows.slice(0, 18), /ends after 18 lines/],
  ])("%s is recognised", (_, lines, cause) => expect(compare(lines).cause).toMatch(cause));
});

test("rooms that are miscounted, or written as ints, are named as the cause", () => {
  const { length } = level.rooms;
  const counted = [...bytesOf("S2019")];
  expect(messages(counted.toSpliced(1704, 4))).toContain(
    `the count says ${length} rooms, but the list has ${length - 1}`,
  );
  expect(messages(counted.with(1703, length - 1))).toContain(
    `the count says ${length - 1} rooms, but the list has ${length}`,
  );
  const plain = [...bytesOf("F2018")];
  for (const widen of [(byte) => [byte, 0, 0, 0], (byte) => [0, 0, 0, byte]]) {
    expect(messages([...plain.slice(0, 1702), ...plain.slice(1702).flatMap(widen)])).toContain(
      "write one byte for each, as a uint8_t",
    );
    expect(
      messages(counted.toSpliced(1704, 4 * length, ...counted.slice(1704, 1704 + 4 * length).flatMap(widen))),
    ).toContain("takes 4 bytes");
  }
});

describe.each(["F2018", "F2017"])("an %s dungeon that an editor has saved as text", (name) => {
  const latin = Buffer.from(bytesOf(name)).toString("latin1");

  test.each([
    ["in UTF-8", Buffer.from(latin)],
    ["with its high bytes replaced", Buffer.from(Buffer.from(bytesOf(name)).toString())],
    ["with question marks", Buffer.from(latin.replace(/[\x80-\xff]/g, "?"))],
    ["with spaces for zeros", Buffer.from(latin.replaceAll("\0", " "), "latin1")],
    ["with a byte-order mark", Buffer.from(`\ufeff${latin}`)],
    ["in UTF-16", Buffer.from(`\ufeff${latin}`, "utf16le")],
  ])("%s is told so", (_, bytes) => {
    const file = { name: "d", bytes, text: decodeText(bytes) };
    expect(checkFile(file, rlg327Kinds(bundledPack), { strict: false, progress() {} })).toMatchObject({
      kind: "rlg327-dungeon",
      problems: [{ severity: "error", message: expect.stringContaining("saved as text") }],
    });
  });
});
