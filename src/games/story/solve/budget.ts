// A search is limited by counted work and never by the clock, so it gives the same answer on every machine.
import type { Story } from "../content/model.ts";

export interface Limits {
  /** How many states a search may hold. */
  readonly states: number;
  /** How many times a search may test a rule. */
  readonly effort: number;
}

/** The effort of one turn. Copying a world takes longer in a bigger story. */
export function turnEffortOf({ things, flags, rooms }: Story): number {
  return 10 + things.size + flags.length + rooms.size;
}

export const CHECK_LIMITS: Limits = { states: 250_000, effort: 150_000_000 };

/** For hints, which a player is waiting for, and for the checker's less important searches. */
export const QUICK_LIMITS: Limits = { states: 60_000, effort: 30_000_000 };

export class LimitReached {
  constructor(readonly limit: string) {}
}

const EFFORT_BETWEEN_REPORTS = 200_000;

export class Budget {
  states = 0;
  private effort = 0;
  private nextReport = EFFORT_BETWEEN_REPORTS;

  constructor(
    private readonly limits: Limits,
    private readonly progress: (text: string) => void = () => {},
  ) {}

  spend(effort: number): void {
    this.effort += effort;
    if (this.effort > this.limits.effort) throw new LimitReached(`${grouped(this.limits.effort)} tests of a rule`);
    if (this.effort < this.nextReport) return;
    this.nextReport = this.effort + EFFORT_BETWEEN_REPORTS;
    const used = Math.max(this.effort / this.limits.effort, this.states / this.limits.states);
    this.progress(`${grouped(this.states)} states, ${Math.floor(used * 100)}% of the limit`);
  }

  countState(): void {
    if (++this.states > this.limits.states) throw new LimitReached(`${grouped(this.limits.states)} states`);
  }
}

/** Runs a search, and gives back the limit that stopped it in place of its result. */
export function withinLimits<Result>(search: () => Result): Result | LimitReached {
  try {
    return search();
  } catch (error) {
    if (error instanceof LimitReached) return error;
    throw error;
  }
}

function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
