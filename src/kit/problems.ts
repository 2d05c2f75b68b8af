import { oneLine } from "./text.ts";

/** Where in its input a problem lies. `file` is set by readers that take several. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly byte?: number;
}

export interface Problem extends Place {
  readonly severity: "error" | "warning";
  /** What is wrong, as a clause with no full stop. */
  readonly message: string;
  /** How to fix it. */
  readonly suggestion?: string;
}

/** What every reader gives. `content` is missing when nothing usable could be read. */
export interface Reading<Content> {
  readonly content?: Content | undefined;
  readonly problems: readonly Problem[];
}

/** The most problems of one severity that are listed. More would bury the first, which is the one to fix. */
const MOST_PROBLEMS = 200;

/** Gathers a reader's problems. */
export class Problems {
  private readonly found: Problem[] = [];
  /** The problems already added. One can be found by several routes, and is reported once. */
  private readonly keys = new Set<string>();
  private readonly counts = { error: 0, warning: 0 };

  error(place: Place, message: string, suggestion?: string): void {
    this.add({ severity: "error", ...place, message, ...(suggestion && { suggestion }) });
  }

  warning(place: Place, message: string, suggestion?: string): void {
    this.add({ severity: "warning", ...place, message, ...(suggestion && { suggestion }) });
  }

  add(problem: Problem): void {
    const key = JSON.stringify(problem);
    if (this.keys.has(key)) return;
    if (this.counts[problem.severity] < MOST_PROBLEMS) this.keys.add(key);
    if (++this.counts[problem.severity] <= MOST_PROBLEMS) this.found.push(problem);
  }

  get errorCount(): number {
    return this.counts.error;
  }

  /** Whether further errors will only be counted. */
  get isFull(): boolean {
    return this.counts.error >= MOST_PROBLEMS;
  }

  /** The problems, in the order of their places in the files. */
  list(): Problem[] {
    const files = [...new Set(this.found.map((problem) => problem.file))];
    const position = (problem: Problem): number => problem.line ?? problem.byte ?? 0;
    const sorted = this.found.toSorted(
      (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || position(a) - position(b),
    );
    for (const severity of ["error", "warning"] as const) {
      const hidden = this.counts[severity] - MOST_PROBLEMS;
      if (hidden > 0)
        sorted.push({ severity, message: `${hidden} more not shown`, suggestion: "mend those above first" });
    }
    return sorted;
  }
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

/** What is wrong and how to fix it, on one line. */
export function explain({ message, suggestion }: Problem): string {
  return oneLine(suggestion ? `${message}; ${suggestion}` : message);
}

/** Formats a problem as `file:line: error: message; suggestion`. */
export function formatProblem(file: string, problem: Problem): string {
  const place = [oneLine(file), problem.line, problem.column].filter((part) => part !== undefined).join(":");
  const byte = problem.byte === undefined ? "" : `at byte ${problem.byte}, `;
  return `${place}: ${problem.severity}: ${byte}${explain(problem)}`;
}
