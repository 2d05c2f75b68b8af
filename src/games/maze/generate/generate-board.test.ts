import { expect, test } from "vitest";
import { type Board, DANGERS, passagesOf } from "../board.ts";
import { readBoard } from "../file/read-board.ts";
import { writeBoard } from "../file/write-board.ts";
import { bestWay } from "../solve/best-way.ts";
import { reach } from "../solve/reach.ts";
import { escapesByReasoning } from "../solve/reasoning.ts";
import { generateBoard } from "./generate-board.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => String(seed));

function expectFair(board: Board, warnings: boolean) {
  // The reader would report no way out, loot out of reach, or an ogre that must be fought with the sling.
  expect(readBoard(writeBoard(board))).toEqual({ content: board, problems: [] });
  expect(passagesOf(board).flat().length / 2).toBeGreaterThanOrEqual(board.things.length);
  const { moves } = reach(board, () => false);
  expect(board.things.filter((thing, cell) => moves[cell] <= 2 && DANGERS.includes(thing))).toEqual([]);
  const { trail } = bestWay(board)!;
  expect(board.gold.size).toBeGreaterThan(0);
  expect(trail.filter((cell) => board.gold.has(cell))).toEqual([]);
  if (warnings) expect(escapesByReasoning(board)).toBe(true);
}

test.each([false, true])("a default board keeps its promises (warnings: %s)", (warnings) => {
  for (const seed of seeds(80)) {
    const board = generateBoard(seed, { warnings });
    expectFair(board, warnings);
    expect(board).toMatchObject({ width: 8, height: 8, things: expect.arrayContaining([...DANGERS, "sword"]) });
    expect(reach(board).shortest).toBeGreaterThanOrEqual(12);
  }
});

test("boards of every shape are fair", () => {
  for (const width of [3, 4, 7, 20]) {
    for (const height of [3, 5, 10, 20]) {
      for (const warnings of [false, true])
        expectFair(generateBoard("shape", { size: { width, height }, warnings }), warnings);
    }
  }
});

test("a seed always gives the same board", () => {
  expect(generateBoard("one")).toEqual(generateBoard("one"));
  expect(generateBoard("one").walls).not.toEqual(generateBoard("two").walls);
});
