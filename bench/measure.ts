import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bench } from "tinybench";
import { FLAGS, isWanted } from "./options.ts";

export interface Figure {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  /** What the figure was compared with, and any other detail. */
  readonly note: string;
  readonly target?: { readonly atLeast: number } | { readonly atMost: number };
}

/** A row of the results, or nothing if it was not asked for. One that cannot be measured here says why. */
export type Row = Figure | { readonly work: string; readonly skipped: string } | undefined;

export type Suite = () => Row[] | Promise<Row[]>;

/** Measures a row only if `--only` lets it through, so that one row can be run alone. */
export function row(work: string, measure: (work: string) => Row): Row {
  return isWanted(work) ? measure(work) : undefined;
}

const ROUNDS = 7;

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** On a busy machine, `--cpu` gives steadier figures for work done in this process, by counting only its own time. */
const now = FLAGS.cpu ? processorTime : (): number => performance.now();

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** The median of what each measurement gives. They take turns, so that a busy spell slows them all alike. */
export function alternatingMedians(measurements: readonly ((round: number) => number)[], rounds = ROUNDS): number[] {
  const results = Array.from({ length: rounds }, (_, round) => measurements.map((measure) => measure(round)));
  return measurements.map((_, index) => median(results.map((result) => result[index]!)));
}

/** Gives a task's time in milliseconds, for each round. It warms up in the first; a larger task needs longer for that. */
export function timerOf(task: () => unknown, warmupTime = 150): (round: number) => number {
  return (round) => {
    const bench = new Bench({
      time: 40,
      iterations: 1,
      warmup: round === 0,
      warmupTime,
      warmupIterations: 1,
      throws: true,
      now,
    });
    const { result } = bench.add("task", task, { async: false }).runSync()[0]!;
    return result.state === "completed" ? result.latency.p50 : Number.NaN;
  };
}

export function medianTimes(tasks: readonly (() => unknown)[], warmupTime?: number): number[] {
  return alternatingMedians(tasks.map((task) => timerOf(task, warmupTime)));
}

/** The milliseconds that one run of a task takes. */
export function timed(task: () => unknown, clock = now): number {
  const start = clock();
  task();
  return clock() - start;
}

/** The milliseconds that a task takes by the wall clock, even with `--cpu`. For tasks that wait on another process. */
export function wallTime(task: () => unknown): number {
  return timed(task, () => performance.now());
}

export function duration(milliseconds: number): string {
  return milliseconds >= 1 ? `${milliseconds.toPrecision(3)} ms` : `${(milliseconds * 1000).toPrecision(3)} µs`;
}

const RUNS = 5;

/** The median time of a task that is too slow to repeat often. */
export function medianTime(task: (run: number) => unknown, runs = RUNS): number {
  return median(Array.from({ length: runs }, (_, run) => timed(() => task(run))));
}

export const COMMAND = "dist/undercroft.cjs";

/** Runs the built command in a clean environment. It must end with `status`. Gives its output. */
export function runCommand(args: string[], status = 0, { input = "", env = {} } = {}): string {
  const result = spawnSync(process.execPath, [COMMAND, ...args], { input, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (result.status !== status) throw new Error(`${args.join(" ")} ended with ${result.status}: ${result.stderr}`);
  return result.stdout;
}

/** Times the built command, Node's start included. */
export function wholeCommand(work: string, args: string[], status: number, atMost: number): Figure {
  const value = median(Array.from({ length: RUNS }, () => wallTime(() => runCommand(args, status))));
  return { work, value, unit: "ms", note: `the whole command, median of ${RUNS}`, target: { atMost } };
}

/** An empty folder, which is removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-bench-"));
  process.setMaxListeners(0).once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export function withFile<T>(text: string, use: (path: string) => T): T {
  const path = join(scratchFolder(), "input");
  writeFileSync(path, text);
  return use(path);
}
