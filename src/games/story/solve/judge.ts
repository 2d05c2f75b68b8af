// Answers whether a state can be won, by the cheapest means that gives a certain answer.
import type { Rules } from "../rules/rules.ts";
import type { Budget } from "./budget.ts";
import { drainsOf } from "./model/drains.ts";
import { Machine } from "./model/machine.ts";
import type { Model, State } from "./model/model.ts";
import { undrainedModel, winModel } from "./model/models.ts";
import { pathFrom } from "./model/paths.ts";
import { projection } from "./model/variables.ts";
import { findPath } from "./plan/find-path.ts";
import { goalOfWinning } from "./plan/planner.ts";
import { WinSearch } from "./search/explore.ts";
import { StateSpace } from "./search/state-space.ts";

/** The share of the budget for one quick question. */
const QUICK_SHARE = 0.006;

/** After this many quick searches have run out, the story is taken to be too large for them. */
const MOST_GIVEN_UP = 4;

/** Questions about one model. In all of them, chance falls as the player would wish. */
export class Judge {
  readonly machine: Machine;
  readonly space: StateSpace;
  readonly search: WinSearch;
  private readonly isVast: boolean;
  private givenUp = 0;

  constructor(model: Model, budget: Budget) {
    this.machine = new Machine(model, budget);
    this.space = new StateSpace(this.machine);
    this.search = new WinSearch(this.space);
    this.isVast = this.space.isVast;
  }

  /** True only if the story certainly cannot be won. In a small story, false means that it can. */
  isLost(state: State): boolean {
    return !this.space.forecast.mayWin(state) || this.quickVerdict(state) === false;
  }

  /** True only if the story certainly can be won. */
  isWinnable(state: State): boolean {
    return this.space.forecast.mayWin(state) && (this.quickVerdict(state) ?? this.findsWin(state, 0.05));
  }

  /** True only if the planner finds a win on this share of the budget. */
  findsWin(state: State, share: number): boolean {
    return findPath(this.machine, pathFrom(state), goalOfWinning(this.machine), share) !== undefined;
  }

  private quickVerdict(state: State): boolean | undefined {
    if (this.isVast || this.givenUp >= MOST_GIVEN_UP) return this.search.verdictOn(state);
    const canWin = this.machine.budget.tryFor(QUICK_SHARE, () => this.search.canWin(state));
    if (canWin === undefined) this.givenUp++;
    return canWin;
  }
}

/** A judge of the story as it is, and one of the story as it would be if no meter drained. */
export class Judges {
  readonly real: Judge;
  readonly undrained: Judge;
  /** Turns a state of the real story into one of the undrained story. */
  readonly undrain: (state: State) => State;
  /** What is lost with meters that never drain is lost in the real story too. */
  readonly isUndrainedEasier: boolean;

  constructor(rules: Rules, budget: Budget, undrained = undrainedModel(rules)) {
    const real = winModel(rules);
    this.real = new Judge(real, budget);
    this.undrained = undrained === real ? this.real : new Judge(undrained, budget);
    this.undrain = undrained === real ? (state) => state : projection(real, undrained);
    this.isUndrainedEasier = undrained === real || drainsOf(real).every(({ isBestEndless }) => isBestEndless);
  }

  /** True only if the real story certainly cannot be won. */
  isLost(state: State): boolean {
    if (this.isUndrainedEasier && this.undrained.isLost(this.undrain(state))) return true;
    return this.real !== this.undrained && this.real.isLost(state);
  }
}
