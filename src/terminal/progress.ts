import { truncate } from "../kit/text.ts";

/** Milliseconds between updates. A log file wants far fewer than a terminal. */
const INTERVAL = { terminal: 100, log: 2000 } as const;

/** One line on standard error that says how long work is going. Quick work shows nothing. */
export class Progress {
  private shownAt = performance.now();
  private width = 0;

  show(text: string): void {
    const { stderr } = process;
    if (performance.now() - this.shownAt < (stderr.isTTY ? INTERVAL.terminal : INTERVAL.log)) return;
    this.shownAt = performance.now();
    if (stderr.isTTY) this.overwrite(truncate(text, (stderr.columns || 80) - 1));
    else stderr.write(`${text}\n`);
  }

  clear(): void {
    if (this.width > 0) this.overwrite("");
  }

  private overwrite(text: string): void {
    process.stderr.write(`${text.padEnd(this.width)}\r`);
    this.width = text.length;
  }
}
