import { expect, test } from "vitest";
import { randomStream } from "../../../kit/random.ts";
import { playerOf } from "../../../runs/simulation/simulation.ts";
import { type Board, DANGERS, passagesOf } from "../board.ts";
import { type MazeJob, mazeSimulation } from "../bots/simulation.ts";
import { readBoard } from "../file/read-board.ts";
import { writeBoard } from "../file/write-board.ts";
import { bestWay } from "../solve/best-way.ts";
import { reach } from "../solve/reach.ts";
import { escapesByReasoning } from "../solve/reasoning.ts";
import { blindChance, blindWalks } from "./blind-walks.ts";
import { generateBoard } from "./generate-board.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => String(seed));

function results(job: MazeJob, bot: string, games: number) {
  return seeds(games).map(playerOf(mazeSimulation(job, bot)));
}

function winRate(job: MazeJob, games: number) {
  return results(job, "explorer", games).filter(({ end }) => end === "won").length / games;
}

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

test("the blind explorer wins at least 15% of first tries", () => {
  expect(winRate({}, 300)).toBeGreaterThan(0.15);
});

test("the generator's estimate of the blind explorer is the real one's chance", () => {
  for (const seed of seeds(3)) {
    const board = generateBoard(seed);
    const estimate = blindChance(board, blindWalks(randomStream(seed, "test"), board, 4000));
    expect(Math.abs(estimate - winRate({ board }, 3000))).toBeLessThan(0.04);
  }
});

test("with warnings, a player who reasons never meets a pit or a dragon", () => {
  const ends = results({ warnings: true }, "careful", 150).map((result) => result.death?.cause ?? result.end);
  expect(ends.filter((end) => !["won", "kobold", "ogre"].includes(end))).toEqual([]);
});
