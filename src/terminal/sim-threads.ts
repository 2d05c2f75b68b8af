// Both ends of a simulation on worker threads. A thread claims one game at a time, so none waits on a slow one.
import { setFlagsFromString } from "node:v8";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { progressLine } from "../runs/simulation/sim-report.ts";
import {
  addResults,
  type Batch,
  emptyResults,
  type GameResult,
  type TrialJob,
  TrialPlayer,
  type TrialResults,
} from "../runs/simulation/trial.ts";
import { Progress } from "./progress.ts";

interface ThreadInput {
  readonly asked: TrialJob;
  /** How many games have been claimed. Every thread sees the same memory. */
  readonly claimed: Int32Array;
}

/** Milliseconds between a thread's reports. */
const REPORT_INTERVAL = 50;

/**
 * Each thread compiles the game for itself, which is much of a short trial's work. Inlining less than V8's usual 920 bytes
 * into each function makes that quicker, and a long trial is no slower for it.
 */
const LESS_INLINING = "--max-inlined-bytecode-size-cumulative=150";

/** Plays a trial, and gives the games finished so far if Ctrl-C cuts it short. `onGame` gets each game, in order. */
export async function runThreads(
  script: URL,
  asked: TrialJob,
  threads: number,
  onGame: (game: GameResult) => void,
): Promise<TrialResults> {
  const { trial } = asked;
  const input: ThreadInput = { asked, claimed: new Int32Array(new SharedArrayBuffer(4)) };
  setFlagsFromString(LESS_INLINING);
  // A thread does not inherit the source maps that the launcher turns on for debugging.
  const execArgv = process.sourceMapsEnabled ? ["--enable-source-maps"] : undefined;
  const workers = Array.from(
    { length: Math.min(threads, trial.games) },
    () => new Worker(script, { workerData: input, execArgv }),
  );
  const results = emptyResults();
  const progress = new Progress();
  const stop = (): void => {
    for (const worker of workers) void worker.terminate();
  };
  /** Games that have finished before an earlier one has, by index. */
  const early = new Map<number, GameResult>();
  let nextIndex = 0;
  const count = (batch: Batch): void => {
    addResults(results, batch.results);
    for (const game of batch.each) early.set(game.index, game);
    if (early.has(nextIndex)) progress.clear();
    for (; early.has(nextIndex); early.delete(nextIndex++)) onGame(early.get(nextIndex)!);
    progress.show(progressLine(results.tally, trial));
  };

  process.on("SIGINT", stop);
  try {
    await Promise.all(
      workers.map(
        (worker) => new Promise((done, fail) => worker.on("message", count).on("error", fail).on("exit", done)),
      ),
    );
  } finally {
    process.off("SIGINT", stop);
    stop();
    progress.clear();
  }
  // Only Ctrl-C leaves any, and they are in the totals.
  for (const game of [...early.values()].sort((a, b) => a.index - b.index)) onGame(game);
  return results;
}

/** The body of a worker thread: plays games until none is left to claim, and reports them as it goes. */
export function serveThread(): void {
  const { asked, claimed } = workerData as ThreadInput;
  const player = new TrialPlayer(asked);
  let reportedAt = performance.now();
  for (let index = Atomics.add(claimed, 0, 1); index < asked.trial.games; index = Atomics.add(claimed, 0, 1)) {
    player.playGame(index);
    if (performance.now() - reportedAt < REPORT_INTERVAL) continue;
    parentPort!.postMessage(player.takeBatch());
    reportedAt = performance.now();
  }
  parentPort!.postMessage(player.takeBatch());
}
