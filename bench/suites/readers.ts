// Whether each reader's cost keeps in step with its input, and whether huge files and dice are cheap.

import { truncateSync } from "node:fs";
import { bundledPack } from "#bundled";
import { readPack } from "../../src/games/dungeon/content/read-pack.ts";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { generateLayout } from "../../src/games/dungeon/generate/generate-layout.ts";
import { borderCells, type Layout } from "../../src/games/dungeon/layout.ts";
import { F2018, type Format, S2017 } from "../../src/games/dungeon/rlg327/formats.ts";
import { readMonsterDescriptions } from "../../src/games/dungeon/rlg327/read-descriptions.ts";
import { readDungeonFile } from "../../src/games/dungeon/rlg327/read-dungeon.ts";
import { withDescriptions } from "../../src/games/dungeon/rlg327/with-descriptions.ts";
import { writeDungeonFile } from "../../src/games/dungeon/rlg327/write-dungeon.ts";
import { readBoard } from "../../src/games/maze/file/read-board.ts";
import { readStory } from "../../src/games/story/content/read-story.ts";
import { duration, type Figure, medianTimes, type Row, row, type Suite, wholeCommand, withFile } from "../measure.ts";
import { isWanted } from "../options.ts";

function each(count: number, text: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => text(index)).join("");
}

function descriptions(count: number, damage = "0+1d4"): string {
  const entry = (index: number): string =>
    `BEGIN MONSTER\nNAME Beast ${index}\nSYMB b\nCOLOR RED\nDESC\nA beast.\n.\nSPEED 10+0d1\nDAM ${damage}\nHP 9+2d6\nABIL SMART TELE\nRRTY 50\nEND\n`;
  return `RLG327 MONSTER DESCRIPTION 1\n${each(count, entry)}`;
}

function pack(count: number): string {
  return `monsters:\n${each(count, (index) => `  beast-${index}:\n    glyph: b\n    hp: 9+2d6\n    damage: 1d4\n    traits: [erratic]\n`)}`;
}

function story(rooms: number): string {
  const room = (index: number): string =>
    `  r${index}:\n    name: Room\n    text: A bare room.\n    exits: { north: r${(index + 1) % rooms} }\n`;
  return `format: story/1\ntitle: Bench\nstart: r0\nendings:\n  out: { win: true, text: Out. }\nrooms:\n${each(rooms, room)}`;
}

function board(rows: number): string {
  const wall = `+${"---+".repeat(20)}\n`;
  const row = (index: number): string =>
    `| ${index === 0 ? "U" : "X"} ${"    ".repeat(19)}|\n${index === rows - 1 ? wall : `+${"   +".repeat(20)}\n`}`;
  return wall + each(rows, row);
}

/** A generated level, repeated to fill the format's grid. */
function dungeonFile(format: Format): Uint8Array {
  const level = generateLayout(bundledPack, "bench", 1);
  const { width, height } = format;
  const hardness = Uint8Array.from(
    { length: width * height },
    (_, cell) => level.hardness[(Math.floor(cell / width) % 21) * 80 + (cell % 80)]!,
  );
  for (const cell of borderCells(format)) hardness[cell] = 255;
  const layout: Layout = { ...level, width, height, hardness };
  return writeDungeonFile(layout, format).content!;
}

function scaling<Input>(
  work: string,
  inputs: readonly [Input, Input],
  read: (input: Input) => { content?: unknown },
): Row {
  if (!isWanted(work)) return undefined;
  if (inputs.some((input) => !read(input).content)) throw new Error(`${work} could not be read`);
  const [usual, tenfold] = medianTimes(inputs.map((input) => () => read(input))) as [number, number];
  return {
    work,
    value: tenfold / usual,
    unit: "times the cost",
    note: `${duration(usual)}, then ${duration(tenfold)}`,
    target: { atMost: 15 },
  };
}

/** Turns in which a monster strikes with these dice. */
function attackTurns(damage: string): () => void {
  const course = withDescriptions(bundledPack, { monsters: readMonsterDescriptions(descriptions(1, damage)).content });
  const game = dungeonGame({
    pack: { ...course, hero: { ...course.hero, hp: Number.MAX_SAFE_INTEGER } },
    monsterCount: 0,
    spawn: ["beast-0"],
  });
  const { state } = game.start("bench");
  return () => {
    state.hero.hp = state.hero.maxHp;
    game.play(state, "wait");
  };
}

function hugeDice(work: string): Figure {
  const [small, huge] = medianTimes([attackTurns("0+1d4"), attackTurns("0+5000d1000000")]) as [number, number];
  return { work, value: huge / small, unit: "times the cost", note: `${duration(small)}, then ${duration(huge)}` };
}

function hugeFile(work: string): Figure {
  return withFile("", (path) => {
    truncateSync(path, 200_000_000);
    return wholeCommand(work, ["check", path], 1, 1000);
  });
}

export const suite: Suite = () => [
  scaling("A pack of 1,000 monsters, to 100", [pack(100), pack(1000)], (text) =>
    readPack([{ name: "bench", text }], bundledPack),
  ),
  scaling("1,000 RLG327 descriptions, to 100", [descriptions(100), descriptions(1000)], readMonsterDescriptions),
  scaling("A 160x105 dungeon file, to 80x21", [dungeonFile(F2018), dungeonFile(S2017)], readDungeonFile),
  scaling("A story of 300 rooms, to 30", [story(30), story(300)], (text) => readStory({ name: "bench", text })),
  scaling("A 20x200 board, to 20x20", [board(20), board(200)], readBoard),
  row("A turn with dice of 0+5000d1000000, to 1d4", hugeDice),
  row("Refuse a 200 MB file", hugeFile),
];
