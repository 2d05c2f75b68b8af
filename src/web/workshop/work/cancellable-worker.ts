import { startWorker } from "../../page/own-page.ts";
import type { Jobs, Reply } from "./jobs.ts";

/** A worker for one kind of job. A new job cancels the last, so nothing stale is ever heard. */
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

  /** A search never stops to listen, so its worker is ended. An idle one is kept, warm, for the next job. */
  cancel(): void {
    if (!this.isBusy) return;
    Object.assign(this.worker!, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
