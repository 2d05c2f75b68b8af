// A search is limited by counted work and never by the clock, so it gives the same answer on every machine.

interface Limits {
  /** How many states one search may hold. */
  readonly states: number;
  /** How much work may be done. One unit is about one test of a variable. */
  readonly effort: number;
}

export const CHECK_LIMITS: Limits = { states: 150_000, effort: 150_000_000 };

/** The states are allowed to grow far less than the effort, since each takes memory. */
export function longerLimits(times: number): Limits {
  return { states: CHECK_LIMITS.states * Math.min(times, 5), effort: CHECK_LIMITS.effort * times };
}

/** A player is waiting for a hint. */
export const HINT_LIMITS: Limits = { states: 30_000, effort: 20_000_000 };

export class LimitReached {
  constructor(readonly limit: string) {}
}

const EFFORT_BETWEEN_REPORTS = 1_000_000;

export class Budget {
  private spent = 0;
  /** Where the innermost `attempt` must stop. */
  private stop: number;
  private nextReport = EFFORT_BETWEEN_REPORTS;

  constructor(
    private readonly limits: Limits,
    private readonly progress: (text: string) => void = () => {},
  ) {
    this.stop = limits.effort;
  }

  spend(effort: number): void {
    this.spent += effort;
    if (this.spent > this.stop) throw new LimitReached(`${grouped(Math.round(this.stop))} tests of a rule`);
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + EFFORT_BETWEEN_REPORTS;
    this.progress(`${Math.floor((this.spent / this.limits.effort) * 100)}% of the limit`);
  }

  /** Stops a search that holds too many states. */
  hold(states: number): void {
    if (states > this.limits.states) throw new LimitReached(`${grouped(this.limits.states)} states`);
  }

  /**
   * Runs a search on at most a share of the whole effort, and gives back the limit that stopped it in place of its
   * result. If an attempt around this one runs out too, that one stops at its next `spend`.
   */
  attempt<Result>(share: number, search: () => Result): Result | LimitReached {
    const outer = this.stop;
    this.stop = Math.min(outer, this.spent + share * this.limits.effort);
    try {
      return search();
    } catch (error) {
      if (error instanceof LimitReached) return error;
      throw error;
    } finally {
      this.stop = outer;
    }
  }

  /** As `attempt`, for a caller to whom a search that was stopped is one that found nothing. */
  tryFor<Result>(share: number, search: () => Result): Result | undefined {
    const result = this.attempt(share, search);
    return result instanceof LimitReached ? undefined : result;
  }
}

function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
