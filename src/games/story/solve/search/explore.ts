// Exhaustive search, which alone can prove that something is impossible when the relaxed graph cannot.
import { memoised } from "../../../../kit/memo.ts";
import { isOver, isWon, type Model, type State } from "../model/model.ts";
import { keyOf, StateSet, type Supply } from "../model/state-set.ts";
import { usageOf } from "../model/usage.ts";
import type { Leap, StateSpace } from "./state-space.ts";

/** Leaps from some start, as a linked list that begins at the last. `state` is canonical unless the story is over. */
export interface Trail {
  readonly state: State;
  readonly leap?: Leap;
  readonly earlier?: Trail;
}

export function trailFrom(space: StateSpace, world: State): Trail {
  return { state: isOver(world) ? world : space.canonical(world) };
}

export function trailAfter(space: StateSpace, earlier: Trail, leap: Leap): Trail {
  return { state: trailFrom(space, leap.after).state, leap, earlier };
}

/** The meters of which more is proved never to be worse. A state with less of them than another adds nothing. */
export const suppliesOf = memoised((model: Model): Supply[] =>
  model.variables.flatMap(({ kind, id }, variable) => {
    const direction = kind === "meter" ? usageOf(model).betterDirection(variable) : 0;
    return direction === 0 ? [] : [{ variable, meter: model.story.meters.get(id)!, direction }];
  }),
);

interface Target {
  isGoal(trail: Trail): boolean;
  isWorthTrying(state: State): boolean;
  /** Set if the goal is a win, which a gain can never spoil. */
  readonly takesGains: boolean;
}

/** Plays carefully in every way until a goal is met. If none is, it returns every state that it tried. */
export function explore(space: StateSpace, start: Trail, target: Target): { goal?: Trail; tried: State[] } {
  const { model, budget } = space.machine;
  const supplies = suppliesOf(model);
  const seen = new StateSet(model, budget, supplies);
  seen.add(start.state);
  const tried: State[] = [];
  // Depth first finds a win soonest. With supplies, breadth first meets each state with the most of them sooner.
  const waiting = [start];
  for (let next = 0; next < waiting.length; ) {
    const from = supplies.length > 0 ? waiting[next++]! : waiting.pop()!;
    tried.push(from.state);
    const found: Trail[] = [];
    let goal: Trail | undefined;
    const visit = (leap: Leap): boolean => {
      const trail = goal ?? trailAfter(space, from, leap);
      if (goal || target.isGoal(trail)) goal = trail;
      else if (!isOver(trail.state) && seen.add(trail.state)) found.push(trail);
      return true;
    };
    const gain = target.takesGains ? space.gainFrom(from.state) : undefined;
    if (gain) visit(gain);
    else space.eachLeap(from.state, "careful", visit);
    if (goal) return { goal, tried };
    // Where there is only one way on, it is cheaper to take it than to ask whether it is worth taking.
    for (const trail of found.reverse())
      if (found.length === 1 || target.isWorthTrying(trail.state)) waiting.push(trail);
  }
  return { tried };
}

/** Decides whether worlds can be won, and remembers the answer for every state that it settles. */
export class WinSearch {
  private readonly known = new Map<string, boolean>();

  constructor(readonly space: StateSpace) {}

  /** The answer for a world, if an earlier search has settled it. */
  verdictOn(world: State): boolean | undefined {
    return this.verdictOnState(trailFrom(this.space, world).state);
  }

  canWin(world: State): boolean {
    const { space, known } = this;
    const { model, budget } = space.machine;
    const start = trailFrom(space, world);
    const verdict = this.verdictOnState(start.state);
    if (verdict !== undefined) return verdict;
    const { goal, tried } = space.forecast.mayWin(start.state)
      ? explore(space, start, {
          isGoal: ({ state }) => this.verdictOnState(state) === true,
          isWorthTrying: (state) => this.verdictOnState(state) === undefined && space.forecast.mayWin(state),
          takesGains: true,
        })
      : { goal: undefined, tried: [start.state] };
    if (!goal) for (const state of tried) known.set(keyOf(model, state), false);
    for (let link = goal?.earlier; link; link = link.earlier) known.set(keyOf(model, link.state), true);
    budget.hold(known.size);
    return goal !== undefined;
  }

  private verdictOnState(state: State): boolean | undefined {
    const { model } = this.space.machine;
    return isOver(state) ? isWon(model, state) : this.known.get(keyOf(model, state));
  }
}
