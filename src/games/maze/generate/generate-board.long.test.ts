import { expect, test } from "vitest";
import { randomStream } from "../../../kit/random.ts";
import { playerOf } from "../../../runs/simulation/simulation.ts";
import { type MazeJob, mazeSimulation } from "../bots/simulation.ts";
import { blindChance, blindWalks } from "./blind-walks.ts";
import { generateBoard } from "./generate-board.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => String(seed));

function results(job: MazeJob, bot: string, games: number) {
  return seeds(games).map(playerOf(mazeSimulation(job, bot)));
}

function winRate(job: MazeJob, games: number) {
  return results(job, "explorer", games).filter(({ end }) => end === "won").length / games;
}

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
