import { statusOf, type World } from "../rules/world.ts";
import type { State, StateSpace } from "./state-space.ts";
import { eachStep, type Step } from "./steps.ts";

/** A path from the start of a search, as a linked list that begins at its last step. */
export interface PathNode {
  readonly step: Step;
  readonly from: State;
  readonly earlier: PathNode | undefined;
}

export function stepsOf(path: PathNode | undefined): Step[] {
  const steps: Step[] = [];
  for (let link = path; link; link = link.earlier) steps.push(link.step);
  return steps.reverse();
}

interface SearchGoal {
  /** Called for every step. `state` is the state that the step leads to, or undefined if the story ends. */
  isGoal(step: Step, state: State | undefined): boolean;
  isWorthTrying(state: State): boolean;
}

/** Searches under the "best" drop policy until a goal is met. If none is, it returns every state that it tried. */
export function explore(
  space: StateSpace,
  start: State,
  target: SearchGoal,
): { goal?: PathNode; tried: Iterable<State> } {
  const tried = new Map<string, State[]>([[start.baseKey, [start]]]);
  const waiting: [State, PathNode | undefined][] = [[start, undefined]];
  const queued: typeof waiting = [];
  let goal: PathNode | undefined;
  for (let next = 0; !goal && (waiting.length > 0 || next < queued.length); ) {
    const [from, earlier] = waiting.pop() ?? queued[next++]!;
    const found: typeof waiting = [];
    eachStep(space, from, "best", (step) => {
      if (goal) return false;
      const state = step.after.ending === null ? space.stateOf(step.after) : undefined;
      const path = { step, from, earlier };
      if (target.isGoal(step, state)) goal = path;
      else if (state && target.isWorthTrying(state)) {
        const alike = tried.get(state.baseKey) ?? [];
        space.budget.spend(alike.length);
        if (alike.some((other) => dominates(other, state))) return true;
        tried.set(state.baseKey, [...alike, state]);
        // Depth-first search finds a win soonest when puzzles can be solved in any order. A state goes in the
        // breadth-first queue instead if exits change a meter, so that short routes come first, or if it only has more
        // of a supply, which could go on for ever.
        (space.freeMoves.exitsChangeMeters || alike.length > 0 ? queued : found).push([state, path]);
      }
      return true;
    });
    for (const entry of found.reverse()) waiting.push(entry);
  }
  return { goal, tried: goal ? [] : [...tried.values()].flat() };
}

function dominates(one: State, other: State): boolean {
  return one.supplies.every((value, index) => value >= other.supplies[index]!);
}

/** Decides whether worlds can be won, and caches the answer for every state that it meets. */
export class WinSearch {
  /** For a state that can be won, the next step on the way. For one that cannot, null. */
  private readonly known = new Map<State, Step | null>();

  constructor(readonly space: StateSpace) {}

  canWin(world: World): boolean {
    if (world.ending !== null) return statusOf(this.space.story, world) === "won";
    return this.canWinFrom(this.space.stateOf(world));
  }

  canWinFrom(start: State): boolean {
    if (!start.mayWin) return false;
    if (!this.known.has(start)) {
      const { goal, tried } = explore(this.space, start, {
        isGoal: ({ after }, state) => (state ? Boolean(this.known.get(state)) : this.canWin(after)),
        isWorthTrying: (state) => state.mayWin && !this.known.has(state),
      });
      for (const state of tried) this.known.set(state, null);
      for (let link = goal; link; link = link.earlier) this.known.set(link.from, link.step);
    }
    return this.known.get(start) !== null;
  }

  wayToWin(start: World): Step[] | undefined {
    if (!this.canWin(start)) return undefined;
    const steps: Step[] = [];
    for (let world = start; world.ending === null; world = steps.at(-1)!.after) {
      steps.push(this.known.get(this.space.stateOf(world))!);
    }
    return steps;
  }
}
