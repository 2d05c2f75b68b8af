import { addResults, emptyResults } from "../../runs/simulation/trial.ts";
import { CancellableWorker } from "./work/cancellable-worker.ts";
import type { BotJob } from "./work/jobs.ts";

const MOST_WORKERS = 32;

/** The games that a bot has played or is playing, on a worker for each core. Checking goes on beside them. */
export class BotRun {
  job: BotJob | undefined;
  results = emptyResults();
  fault: string | undefined;
  private readonly workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) },
    () =>
      new CancellableWorker("bots", (reply) => {
        if ("fault" in reply) {
          this.fault = reply.fault;
          this.stop();
        } else addResults(this.results, reply.update);
        this.onChange();
      }),
  );

  constructor(private readonly onChange: () => void) {}

  get isRunning(): boolean {
    return this.workers.some(({ isBusy }) => isBusy);
  }

  /** A page cannot share memory with its workers, so each is given its games beforehand. */
  start(job: BotJob): void {
    this.forget();
    this.job = job;
    const workers = this.workers.slice(0, job.trial.games);
    for (const [first, worker] of workers.entries()) worker.start({ ...job, first, step: workers.length });
  }

  /** Stops the bot, and keeps the results of the games that it has finished. */
  stop(): void {
    for (const worker of this.workers) worker.cancel();
  }

  forget(): void {
    this.stop();
    this.job = this.fault = undefined;
    this.results = emptyResults();
  }
}
