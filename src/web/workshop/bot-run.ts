import { emptyTally } from "../../runs/simulation/tally.ts";
import { Errand } from "./work/errand.ts";
import type { BotJob } from "./work/jobs.ts";

/** The games that a bot has played or is playing. It has a worker of its own, so that checking goes on beside it. */
export class BotRun {
  job: BotJob | undefined;
  tally = emptyTally();
  fault: string | undefined;
  private readonly errand = new Errand("bots", (reply) => {
    if ("fault" in reply) this.fault = reply.fault;
    else this.tally = reply.news;
    this.onNews();
  });

  constructor(private readonly onNews: () => void) {}

  get isRunning(): boolean {
    return this.errand.isBusy;
  }

  start(job: BotJob): void {
    this.forget();
    this.job = job;
    this.errand.start(job);
  }

  /** The games so far still count. */
  stop(): void {
    this.errand.cancel();
  }

  forget(): void {
    this.stop();
    this.job = this.fault = undefined;
    this.tally = emptyTally();
  }
}
