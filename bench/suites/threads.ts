// Whole `sim` commands. They take minutes, and need a quiet machine.
import { alternatingMedians, duration, type Figure, row, runCommand, type Suite, wallTime } from "../measure.ts";
import { rotDijkstraTimer } from "../rot.ts";

function simulate(games: number, ...flags: string[]): { time: number; turns: number } {
  let output = "";
  const time = wallTime(() => {
    output = runCommand(["sim", "dungeon", "--games", `${games}`, "--seed", "bench", "--json", ...flags]);
  });
  return { time, turns: (JSON.parse(output) as { turns: number }).turns };
}

function coldTrial(work: string): Figure {
  const turnTime = (): number => {
    const { time, turns } = simulate(60);
    return time / turns;
  };
  // The peer warms up in every round. After idling through a whole trial it can be twice as slow, which would flatter us.
  const searchTime = rotDijkstraTimer();
  const [turn, search] = alternatingMedians([turnTime, () => searchTime(0)], 3) as [number, number];
  const note = `${duration(turn)} a turn on every core, to ${duration(search)} on a Digger map`;
  return { work, value: search / turn, unit: "turns", note, target: { atLeast: 16 } };
}

function secondJob(work: string): Figure {
  const timeWith = (jobs: number) => (): number => simulate(500, "--jobs", `${jobs}`).time;
  const [one, two] = alternatingMedians([timeWith(1), timeWith(2)], 3) as [number, number];
  const note = `${(two / 1000).toFixed(1)} s, to ${(one / 1000).toFixed(1)} s`;
  return { work, value: one / two, unit: "times faster", note, target: { atLeast: 1.7 } };
}

export const suite: Suite = () => [
  row("A cold sim of 60 games, in one rot-js Dijkstra", coldTrial),
  row("A sim of 500 games, 2 jobs to 1", secondJob),
];
