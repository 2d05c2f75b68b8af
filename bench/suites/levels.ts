// Generating whole levels, with their hardness and contents, at every depth.
import { bundledPack as pack } from "#bundled";
import { newLevel } from "../../src/games/dungeon/rules/stairs.ts";
import { startRun } from "../../src/games/dungeon/rules/start.ts";
import { duration, type Figure, median, medianTime, row, type Suite, timed } from "../measure.ts";
import { compareWithRot, rotDigger } from "../rot.ts";

const DEPTHS = pack.levels.map((_, index) => index + 1);

function compareWithDigger(work: string): Figure {
  const runs = 4;
  const ours = (): void => {
    for (let run = 0; run < runs; run++) {
      // Starting a run deals what every level holds, and makes the first.
      const world = startRun({ pack }, `bench ${run}`);
      for (const depth of DEPTHS.slice(1)) newLevel(world, depth, "down");
    }
  };
  const count = runs * DEPTHS.length;
  const theirs = (): void => {
    for (let seed = 1; seed <= count; seed++) rotDigger(seed);
  };
  return compareWithRot(work, count, ours, theirs, "Digger", 1, 2000);
}

function slowestOf(work: string, count: number): Figure {
  let world = startRun({ pack }, "");
  const making = (index: number): (() => unknown) => {
    const seed = `bench ${Math.floor(index / DEPTHS.length)}`;
    if (world.state.seed !== seed) world = startRun({ pack }, seed);
    return () => newLevel(world, DEPTHS[index % DEPTHS.length]!, "down");
  };
  const samples = Array.from({ length: count }, (_, index) => ({ index, time: timed(making(index)) }));
  const typical = median(samples.map(({ time }) => time));
  // A level may only seem slow, because the machine or the collector paused. So each suspect is timed again.
  let worst = typical;
  for (const { index, time } of samples.sort((a, b) => b.time - a.time)) {
    if (time > worst) worst = Math.max(worst, medianTime(making(index)));
  }
  return {
    work,
    value: worst / typical,
    unit: "times the median",
    note: `${duration(worst)}, to ${duration(typical)}; ${duration(samples[0]!.time)} with pauses`,
    target: { atMost: 10 },
  };
}

export const suite: Suite = () => [
  row("Generating a whole level", compareWithDigger),
  row("The slowest of 10,000 levels", (work) => slowestOf(work, 10_000)),
];
