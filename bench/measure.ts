import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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

const RUNS = 5;

/** The median time of a task that is too slow to repeat often. */
export function milliseconds(task: (run: number) => unknown, runs = RUNS): number {
  return median(
    Array.from({ length: runs }, (_, run) => {
      const start = performance.now();
      task(run);
      return performance.now() - start;
    }),
  );
}

/** Times the built command, Node's start included, in a clean environment. It must end with `status`. */
export function wholeCommand(work: string, args: string[], status: number, atMost: number): Figure {
  const value = milliseconds(() => {
    const result = spawnSync(process.execPath, ["dist/undercroft.cjs", ...args], { env: {}, encoding: "utf8" });
    if (result.status !== status) throw new Error(`${work} failed: ${result.stderr}${result.stdout}`);
  });
  return { work, value, unit: "ms", note: `the whole command, median of ${RUNS}`, target: { atMost } };
}

export function withFile<T>(text: string, use: (path: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-bench-"));
  try {
    writeFileSync(join(folder, "input"), text);
    return use(join(folder, "input"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
