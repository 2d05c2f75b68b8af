import { oneLine } from "../../kit/text.ts";
import { CancellableWorker } from "./work/cancellable-worker.ts";
import type { CheckJob, CheckUpdate, Findings, Preview, Reply } from "./work/jobs.ts";

/** What is known about the project. The last findings stay on show until there are newer ones, so that nothing flickers. */
export class Checker {
  findings: Findings | undefined;
  /** The last map that could be drawn. It outlasts the errors of a half-typed line. */
  preview: Preview | undefined;
  progress: string | undefined;
  /** "searching" means that the findings are of the present text, but are not complete. */
  state: "stale" | "searching" | "done" = "done";
  private readonly worker = new CancellableWorker("check", (reply) => this.onReply(reply));

  constructor(private readonly onChange: (findings: Findings | undefined) => void) {}

  /** Cancels the check, because the text has changed. */
  markStale(): void {
    this.worker.cancel();
    this.state = "stale";
    this.progress = undefined;
  }

  forget(): void {
    this.markStale();
    this.state = "done";
    this.findings = this.preview = undefined;
  }

  check(job: CheckJob): void {
    this.markStale();
    this.worker.start(job);
  }

  private onReply(reply: Reply<CheckUpdate>): void {
    const { findings, progress } = "fault" in reply ? faultAsUpdate(reply.fault) : reply.update;
    this.state = this.worker.isBusy ? "searching" : "done";
    this.progress = progress;
    if (findings) {
      const isSameKind = findings.kind === "unknown" || findings.kind === this.findings?.kind;
      this.preview = findings.preview ?? (isSameKind ? this.preview : undefined);
      this.findings = findings;
    }
    this.onChange(findings);
  }
}

function faultAsUpdate(fault: string): CheckUpdate {
  const message = `the check could not be finished: ${oneLine(fault)}`;
  const suggestion = "this is a fault in Undercroft, and your text is safe";
  return {
    findings: {
      kind: "unknown",
      kinds: new Map(),
      problems: [{ severity: "error", message, suggestion }],
      summary: [],
    },
  };
}
