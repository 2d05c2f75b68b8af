// Both ends of a simulation on worker threads. A thread claims one game at a time, so none waits on a slow one.
import { parentPort, Worker, workerData } from "node:worker_threads";
import { progressLine, type Trial } from "../runs/simulation/sim-report.ts";
import { type Player, seedOfGame } from "../runs/simulation/simulation.ts";
import { addResult, addTally, emptyTally, type Tally } from "../runs/simulation/tally.ts";
import { Progress } from "./progress.ts";

interface ThreadInput<Job> {
  readonly job: Job;
  readonly trial: Trial;
  /** How many games have been claimed. Every thread sees the same memory. */
  readonly claimed: Int32Array;
}

/** Milliseconds between a thread's reports. */
const REPORT_INTERVAL = 50;

/** Plays a trial, and gives the games finished so far if Ctrl-C cuts it short. `job` is plain data for `script`. */
export async function runThreads(script: URL, job: unknown, trial: Trial, threads: number): Promise<Tally> {
  const input: ThreadInput<unknown> = { job, trial, claimed: new Int32Array(new SharedArrayBuffer(4)) };
  // A thread does not inherit the source maps that the launcher turns on for debugging.
  const execArgv = process.sourceMapsEnabled ? ["--enable-source-maps"] : undefined;
  const workers = Array.from(
    { length: Math.min(threads, trial.games) },
    () => new Worker(script, { workerData: input, execArgv }),
  );
  const tally = emptyTally();
  const progress = new Progress();
  const stop = (): void => {
    for (const worker of workers) void worker.terminate();
  };
  const count = (more: Tally): void => {
    addTally(tally, more);
    progress.show(progressLine(tally, trial));
  };

  process.on("SIGINT", stop);
  try {
    await Promise.all(
      workers.map(
        (worker) => new Promise((done, fail) => worker.on("message", count).on("error", fail).on("exit", done)),
      ),
    );
    return tally;
  } finally {
    process.off("SIGINT", stop);
    stop();
    progress.clear();
  }
}

/** The body of a worker thread: plays games until none is left to claim, and reports its tally as it goes. */
export function serveThread<Job>(prepare: (job: Job, bot: string) => Player): void {
  const { job, trial, claimed } = workerData as ThreadInput<Job>;
  const play = prepare(job, trial.bot);
  let tally = emptyTally();
  let reportedAt = performance.now();
  for (let index = Atomics.add(claimed, 0, 1); index < trial.games; index = Atomics.add(claimed, 0, 1)) {
    addResult(tally, play(seedOfGame(trial.seed, index)));
    if (performance.now() - reportedAt < REPORT_INTERVAL) continue;
    parentPort!.postMessage(tally);
    tally = emptyTally();
    reportedAt = performance.now();
  }
  parentPort!.postMessage(tally);
}
