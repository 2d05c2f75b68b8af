// Finds a way to win, and the way to win with the most points.
import type { Rules } from "../rules/rules.ts";
import type { World } from "../rules/world.ts";
import type { Budget, LimitReached } from "./budget.ts";
import { Judges } from "./judge.ts";
import { Machine } from "./model/machine.ts";
import { isOver, isWon, type State } from "./model/model.ts";
import { winModel } from "./model/models.ts";
import { followed, type Path, pathFrom, stepsOf, translated } from "./model/paths.ts";
import { stateOf } from "./model/variables.ts";
import { findPath } from "./plan/find-path.ts";
import { Forecast } from "./plan/forecast.ts";
import { goalOfWinning } from "./plan/planner.ts";
import { goalOfScoring, prospects, scoreOf } from "./plan/score.ts";
import { Shortener } from "./plan/shorten.ts";
import { explore, trailFrom } from "./search/explore.ts";
import { retrace } from "./search/retrace.ts";
import { StateSpace } from "./search/state-space.ts";

/**
 * A way to win from a world, with the best of luck. Null is a proof that there is none. The planner finds most wins
 * at once, and only a search of every state can prove that there is none, so each gets a turn.
 */
export function findWin(rules: Rules, world: World, budget: Budget, share: number): Path | null | LimitReached {
  const machine = new Machine(winModel(rules), budget);
  const start = pathFrom(stateOf(machine.model, world));
  return budget.attempt(share, () => {
    const planned = findPath(machine, start, goalOfWinning(machine), 0.4 * share);
    if (planned || isOver(start.state)) return planned ?? null;
    const { real, undrained, undrain, isUndrainedEasier } = new Judges(rules, budget);
    const canWinUndrained = (): boolean => undrained.search.canWin(undrain(start.state));
    if (real !== undrained && isUndrainedEasier && budget.tryFor(0.15 * share, canWinUndrained) === false) return null;
    const { space } = real;
    return searchFor(
      space,
      start,
      (state) => isWon(machine.model, state),
      (state) => space.forecast.mayWin(state),
    );
  });
}

function searchFor(
  space: StateSpace,
  start: Path,
  isGoal: (state: State) => boolean,
  isWorthTrying: (state: State) => boolean,
): Path | null {
  if (!isWorthTrying(start.state)) return null;
  const { goal } = explore(space, trailFrom(space, start.state), {
    isGoal: ({ state }) => isGoal(state),
    isWorthTrying,
    takesGains: true,
  });
  return goal ? retrace(space, start, goal)! : null;
}

interface Scoring {
  /** The best win that was found, in the model that counts points. */
  readonly path: Path | undefined;
  /** Its score, or that of a win known beforehand. */
  readonly score: number;
  /** No win scores more than this. If it equals `score`, that is proved the best. */
  readonly most: number;
}

/** Looks for a win that scores more than `known`, which is -1 if no win is known. */
export function findBestWin(machine: Machine, world: World, known: number, share: number): Scoring {
  const { model, budget } = machine;
  const start = pathFrom(stateOf(model, world));
  const forecast = new Forecast(model, budget);
  const mostFrom = (state: State): number => (forecast.mayWin(state) ? prospects(model, forecast, state).most : -1);
  const best = { path: undefined as Path | undefined, score: known, most: model.story.mostPoints };
  const keep = (path: Path | null | undefined): boolean => {
    if (path) Object.assign(best, { path, score: scoreOf(model, path.state) });
    return Boolean(path);
  };
  const plansFor = (least: number, part: number): boolean =>
    keep(findPath(machine, start, goalOfScoring(model, least), part * share));
  budget.attempt(share, () => {
    best.most = isOver(start.state) ? known : mostFrom(start.state);
    if (best.score >= best.most || plansFor(best.most, 0.6)) return;
    // The planner aims at every award whatever it is asked for, so halving the gap soon finds what it can reach.
    for (let failed = best.most; failed - best.score > 1; ) {
      const least = best.score < 0 ? 0 : Math.ceil((best.score + failed) / 2);
      if (!plansFor(least, 0.1)) failed = least;
    }
    // On a seed the rolls are part of the state, so there is no end to the states.
    if (model.hasChance && machine.options.seed !== undefined) return;
    const space = new StateSpace(machine);
    const isBetter = (state: State): boolean => isWon(model, state) && scoreOf(model, state) > best.score;
    while (keep(searchFor(space, start, isBetter, (state) => mostFrom(state) > best.score)));
    best.most = best.score;
  });
  return best;
}

/** A win, with what does not help left out and the rest in a better order, as far as a share of the budget allows. */
export function polished(machine: Machine, win: Path, share: number): Path {
  const { model, budget } = machine;
  const shortener = new Shortener(machine, win, goalOfScoring(model, scoreOf(model, win.state)).isMet);
  budget.attempt(share, () => {
    shortener.trim();
    shortener.reorder(() => false);
  });
  return shortener.best;
}

/** A win of one model played from a world in another, if it wins there too. */
export function replayed(machine: Machine, world: World, win: Path): Path | undefined {
  const { model } = machine;
  const path = followed(machine, pathFrom(stateOf(model, world)), translated(model, stepsOf(win)));
  return path && isWon(model, path.state) ? path : undefined;
}
