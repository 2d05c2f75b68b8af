// Whether memory grows over many simulated games of the dungeon.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { bundledPack as pack } from "#bundled";
import { dungeonSimulation } from "../../src/games/dungeon/bots/simulation.ts";
import { playerOf, seedOfGame } from "../../src/runs/simulation/simulation.ts";
import type { Figure, Suite } from "../measure.ts";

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

export const suite: Suite = () => [memoryGrowth()];
