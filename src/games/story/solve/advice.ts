// What hints ask of the searches: a plan from where the player stands, and the last turn from which there was one.
import type { Rules } from "../rules/rules.ts";
import { type Move, sameMove, statusOf, type World } from "../rules/world.ts";
import { Budget, HINT_LIMITS, LimitReached } from "./budget.ts";
import { Machine } from "./model/machine.ts";
import { isOver, isWon, ROOM } from "./model/model.ts";
import { scoreModel, winModel } from "./model/models.ts";
import { movesOf, type Path, pathFrom, successors } from "./model/paths.ts";
import { stateOf } from "./model/variables.ts";
import { findPath } from "./plan/find-path.ts";
import { Forecast } from "./plan/forecast.ts";
import { goalOfWinning } from "./plan/planner.ts";
import { scoreOf } from "./plan/score.ts";
import { findBestWin, findWin, polished, replayed } from "./solve.ts";

/**
 * Moves that win from a world, with the luck of its seed and with as many points as can be found. Null is a proof that
 * nothing wins, and undefined means that the search ran out. What is left of the `earlier` plan is kept unless another
 * scores more, so that hints never lead round in a circle.
 */
export function planFrom(rules: Rules, world: World, earlier: readonly Move[]): readonly Move[] | null | undefined {
  if (world.ending !== null) return statusOf(rules.story, world) === "won" ? [] : null;
  const budget = new Budget(HINT_LIMITS);
  const machine = new Machine(scoreModel(rules), budget, { seed: world.luck.seed });
  const start = pathFrom(stateOf(machine.model, world));
  const rest = budget.tryFor(0.1, () => bestTail(machine, start, earlier));
  const { path: best, most } = findBestWin(machine, world, rest ? scoreOf(machine.model, rest.state) : -1, 0.75);
  if (best) return movesOf(polished(machine, best, 0.15));
  if (rest) return movesOf(rest);
  if (most < 0) return null;

  // There may be fuel enough for a win, though not for the points on the way.
  const plain = findPath(machine, start, goalOfWinning(machine), 0.2);
  if (plain) return movesOf(polished(machine, plain, 0.1));
  const lucky = findWin(rules, world, budget, 0.2);
  if (lucky === null) return null;
  const found =
    lucky instanceof LimitReached
      ? undefined
      : replayed(new Machine(machine.model, new Budget(HINT_LIMITS), machine.options), world, lucky);
  return found && movesOf(found);
}

/** Of the tails of a plan that win from a start, the shortest that scores most. */
function bestTail(machine: Machine, start: Path, moves: readonly Move[]): Path | undefined {
  const { model } = machine;
  let best: Path | undefined;
  for (let first = moves.length - 1; first >= 0; first--) {
    let path: Path | undefined = start;
    for (let index = first; path && index < moves.length && !isOver(path.state); index++) {
      const ops = machine.opsIn(path.state[ROOM]!);
      machine.budget.spend(ops.length);
      const op = ops.find(({ operator }) => sameMove(operator.move, moves[index]!));
      path = op && successors(machine, path, op)[0];
    }
    if (path && isWon(model, path.state) && (!best || scoreOf(model, path.state) > scoreOf(model, best.state)))
      best = path;
  }
  return best;
}

/**
 * The index of the last of `count` worlds, each a turn after the one before, from which the story could be won. A binary
 * search finds it, because play can never make a story winnable again.
 */
export function lastWinnable(rules: Rules, count: number, worldAt: (index: number) => World): number | undefined {
  const budget = new Budget(HINT_LIMITS);
  const model = winModel(rules);
  const forecast = new Forecast(model, budget);
  const lastWhere = (among: number, passes: (world: World) => boolean): number => {
    let [low, high] = [0, among - 1];
    // The last is tried first, since it is the likeliest.
    for (let middle = high; low <= high; middle = (low + high) >> 1) {
      if (passes(worldAt(middle))) low = middle + 1;
      else high = middle - 1;
    }
    return high;
  };
  const canWin = (world: World): boolean => {
    const win = findWin(rules, world, budget, 1);
    if (win instanceof LimitReached) throw win;
    return win !== null;
  };
  // Forecasts are far cheaper than plans, and they see most mistakes.
  const last = budget.tryFor(1, () =>
    lastWhere(lastWhere(count, (world) => forecast.mayWin(stateOf(model, world))) + 1, canWin),
  );
  return last === undefined || last < 0 ? undefined : last;
}
