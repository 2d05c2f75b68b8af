import { Bench } from "tinybench";

export interface Figure {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  /** What it was measured beside, and any other detail. */
  readonly note: string;
  readonly target?: { readonly atLeast: number } | { readonly atMost: number };
}

export type Suite = () => Figure[] | Promise<Figure[]>;

const ROUNDS = 9;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** The median time of each task, in milliseconds. They take turns, so that a busy spell slows them all alike. */
export function interleaved(tasks: readonly (() => unknown)[], rounds = ROUNDS): number[] {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    const bench = new Bench({
      time: 40,
      iterations: 1,
      warmup: round === 0,
      warmupTime: 150,
      warmupIterations: 1,
      throws: true,
    });
    for (const [index, task] of tasks.entries()) bench.add(String(index), task, { async: false });
    for (const [index, { result }] of bench.runSync().entries()) {
      if (result.state === "completed") times[index]!.push(result.latency.p50);
    }
  }
  return times.map(median);
}

export function duration(milliseconds: number): string {
  return milliseconds >= 1 ? `${milliseconds.toPrecision(3)} ms` : `${(milliseconds * 1000).toPrecision(3)} µs`;
}
