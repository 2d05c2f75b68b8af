// Remembers the states that a search has met.

import { cached, memoised } from "../../../../kit/memo.ts";
import type { Meter } from "../../content/model.ts";
import type { Budget } from "../budget.ts";
import type { Model, State } from "./model.ts";

/** A meter of which more is taken to be better, or less if `direction` is -1. */
export interface Supply {
  readonly variable: number;
  readonly meter: Meter;
  readonly direction: number;
}

/** The variables whose values do not fit in one character of a key. */
const wideVariables = memoised(({ variables }: Model) =>
  variables.flatMap(({ min, max }, variable) => (max - min > 0xffff ? [variable] : [])),
);

export function keyOf(model: Model, state: State): string {
  let key = String.fromCharCode(...state);
  for (const variable of wideVariables(model)) key += `,${state[variable]}`;
  return key;
}

export class StateSet {
  /** By all but their supplies, the states that no other one beats. */
  private readonly best = new Map<string, State[]>();
  private added = 0;

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
    private readonly supplies: readonly Supply[] = [],
  ) {}

  /** Adds a state, unless the set has one that is the same but for having at least as much of every supply. */
  add(state: State): boolean {
    const alike = cached(this.best, this.keyWithoutSupplies(state), () => []);
    if (alike.some((other) => this.isAsGood(other, state))) return false;
    this.budget.hold(++this.added);
    alike.splice(0, alike.length, ...alike.filter((other) => !this.isAsGood(state, other)), state);
    return true;
  }

  /** Whether a state that was added has not been beaten since. */
  isUnbeaten(state: State): boolean {
    return this.best.get(this.keyWithoutSupplies(state))!.includes(state);
  }

  private isAsGood(one: State, other: State): boolean {
    return this.supplies.every(({ variable, direction }) => (one[variable]! - other[variable]!) * direction >= 0);
  }

  private keyWithoutSupplies(state: State): string {
    this.budget.spend(40 + state.length);
    const rest = state.slice();
    // A timer at 0 is stopped, which is quite another thing from having little time left.
    for (const { variable, meter } of this.supplies)
      rest[variable] = Number(meter.role === "timer" && rest[variable]! > 0);
    return keyOf(this.model, rest);
  }
}
