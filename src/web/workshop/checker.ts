import { oneLine } from "../../kit/text.ts";
import { Errand } from "./work/errand.ts";
import type { CheckJob, CheckNews, Findings, Reply } from "./work/jobs.ts";
import type { Preview } from "./work/previews.ts";

/** What is known about the draft. The last findings stay on show until there are newer ones, so that nothing flickers. */
export class Checker {
  findings: Findings | undefined;
  /** The last map that could be drawn. It outlasts the errors of a half-typed line. */
  preview: Preview | undefined;
  progress: string | undefined;
  /** "searching" means that the findings are of the present text, but are not complete. */
  state: "stale" | "searching" | "done" = "done";
  private readonly errand = new Errand("check", (reply) => this.hear(reply));

  constructor(private readonly onNews: (findings: Findings | undefined) => void) {}

  /** The text has changed, so any search of the old one is of no use. */
  outdate(): void {
    this.errand.cancel();
    this.state = "stale";
    this.progress = undefined;
  }

  forget(): void {
    this.outdate();
    this.state = "done";
    this.findings = this.preview = undefined;
  }

  check(job: CheckJob): void {
    this.outdate();
    this.errand.start(job);
  }

  private hear(reply: Reply<CheckNews>): void {
    const { findings, progress } = "fault" in reply ? faultAsNews(reply.fault) : reply.news;
    this.state = this.errand.isBusy ? "searching" : "done";
    this.progress = progress;
    if (findings) {
      const isSameKind = findings.kind === "unknown" || findings.kind === this.findings?.kind;
      this.preview = findings.preview ?? (isSameKind ? this.preview : undefined);
      this.findings = findings;
    }
    this.onNews(findings);
  }
}

function faultAsNews(fault: string): CheckNews {
  const message = `the check could not be finished: ${oneLine(fault)}`;
  const suggestion = "this is a fault in Undercroft, and your text is safe";
  return { findings: { kind: "unknown", problems: [{ severity: "error", message, suggestion }], summary: [] } };
}
