import { emptyTally } from "../../runs/simulation/tally.ts";
import { CancellableWorker } from "./work/cancellable-worker.ts";
import type { BotJob } from "./work/jobs.ts";

/** The games that a bot has played or is playing. It has a worker of its own, so that checking goes on beside it. */
export class BotRun {
  job: BotJob | undefined;
  tally = emptyTally();
  fault: string | undefined;
  private readonly worker = new CancellableWorker("bots", (reply) => {
    if ("fault" in reply) this.fault = reply.fault;
    else this.tally = reply.update;
    this.onChange();
  });

  constructor(private readonly onChange: () => void) {}

  get isRunning(): boolean {
    return this.worker.isBusy;
  }

  start(job: BotJob): void {
    this.forget();
    this.job = job;
    this.worker.start(job);
  }

  /** Stops the bot, and keeps the results of the games that it has finished. */
  stop(): void {
    this.worker.cancel();
  }

  forget(): void {
    this.stop();
    this.job = this.fault = undefined;
    this.tally = emptyTally();
  }
}
