// What a second thread gains in simulating the dungeon.
import { alternatingMedians, type Figure, runCommand, type Suite, wallTime } from "../measure.ts";

/** Each thread compiles the game for itself, and a short trial would time little else. */
const GAMES = 1000;

function secondJob(games: number): Figure {
  const timeWith = (jobs: number) => (): number =>
    wallTime(() => runCommand(["sim", "dungeon", "--games", `${games}`, "--seed", "bench", "--jobs", `${jobs}`]));
  const [one, two] = alternatingMedians([timeWith(1), timeWith(2)], 3) as [number, number];
  return {
    work: `sim of ${games} games, 2 jobs to 1`,
    value: one / two,
    unit: "times faster",
    note: `${(two / 1000).toFixed(1)} s, to ${(one / 1000).toFixed(1)} s`,
    target: { atLeast: 1.7 },
  };
}

export const suite: Suite = () => [secondJob(GAMES)];
