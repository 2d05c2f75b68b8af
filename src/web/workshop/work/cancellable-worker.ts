import { startWorker } from "../../page/own-page.ts";
import type { Jobs, Reply } from "./jobs.ts";

/** A worker for one kind of job. A new job cancels the last, so no stale reply is ever delivered. */
export class CancellableWorker<Name extends keyof Jobs> {
  isBusy = false;
  private worker: Worker | undefined;

  constructor(
    private readonly name: Name,
    private readonly onReply: (reply: Reply<Jobs[Name]["update"]>) => void,
  ) {}

  start(job: Jobs[Name]["job"]): void {
    this.cancel();
    const worker = this.worker ?? startWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply<Jobs[Name]["update"]>>) => {
      this.isBusy = "isLast" in data && !data.isLast;
      this.onReply(data);
    };
    worker.onerror = ({ message }) => {
      this.cancel();
      this.onReply({ fault: message || "the browser would not start a worker" });
    };
    this.worker = worker;
    this.isBusy = true;
    worker.postMessage({ name: this.name, job });
  }

  /** Ends a busy worker, because a search cannot be interrupted by a message. An idle one is kept for the next job. */
  cancel(): void {
    if (!this.isBusy) return;
    Object.assign(this.worker!, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
