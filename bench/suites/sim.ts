// Simulating many games of the dungeon: what a second thread gains, and whether memory grows.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { bundledPack as pack } from "#bundled";
import { dungeonSimulation } from "../../src/games/dungeon/bots/simulation.ts";
import { playerOf, seedOfGame } from "../../src/runs/simulation.ts";
import { type Figure, inTurns, runCommand, type Suite, waited } from "../measure.ts";

function secondJob(games: number): Figure {
  const timeWith = (jobs: number) => (): number =>
    waited(() => runCommand(["sim", "dungeon", "--games", `${games}`, "--seed", "bench", "--jobs", `${jobs}`]));
  const [one, two] = inTurns([timeWith(1), timeWith(2)], 3) as [number, number];
  return {
    work: `sim of ${games} games, 2 jobs to 1`,
    value: one / two,
    unit: "times faster",
    note: `${(two / 1000).toFixed(1)} s, to ${(one / 1000).toFixed(1)} s`,
    target: { atLeast: 1.7 },
  };
}

/** The megabytes that are still in use after a full collection. */
function memoryHeld(): number {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  // The memory of typed arrays is only counted as free by the collection after the one that frees it.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function memoryGrowth(): Figure {
  const [careful, reckless] = ["careful", "reckless"].map((bot) => playerOf(dungeonSimulation({ pack }, bot)));
  let played = 0;
  const heldAfter = (games: number): number => {
    // The careful bot goes deepest, but takes ten times as long.
    for (; played < games; played++) (played % 10 === 0 ? careful : reckless)!(seedOfGame("bench", played));
    return memoryHeld();
  };
  const [early, late] = [heldAfter(100), heldAfter(1000)];
  return {
    work: "Memory gained from game 100 to game 1,000",
    value: late - early,
    unit: "MB",
    note: `${late.toFixed(1)} MB held, to ${early.toFixed(1)} MB`,
    target: { atMost: 1 },
  };
}

export const suite: Suite = () => [secondJob(300), memoryGrowth()];
