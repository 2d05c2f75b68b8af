// Plans with fuel. Choosing the deeds and fitting them into the fuel are far easier apart than together.
import { drainsOf } from "../model/drains.ts";
import { Machine } from "../model/machine.ts";
import { followed, type Path, stepsOf } from "../model/paths.ts";
import { type Goal, plan } from "./planner.ts";
import { refuelled } from "./refuel.ts";
import { Shortener } from "./shorten.ts";

/** A path from a start with no steps to a goal, found on at most this share of the budget. */
export function findPath(machine: Machine, start: Path, goal: Goal, share: number): Path | undefined {
  const drains = drainsOf(machine.model);
  const directly = (): Path | undefined => plan(machine, start, goal);
  if (drains.length === 0) return machine.budget.tryFor(share, directly);
  const indirectly = (): Path | undefined => planThenFit(machine, start, goal);
  // The planner can mend a lamp that has gone out, but a meter that ends the story gives it no warning.
  const isFatal = drains.some(({ meter }) => meter.role !== "fuel");
  const [first, second] = isFatal ? [indirectly, directly] : [directly, indirectly];
  const { budget } = machine;
  return budget.tryFor(share, () => budget.tryFor(0.7 * share, first) ?? second());
}

/** Plans as if no meter drained, and then refuels on the way or shortens the plan until it works in the real story. */
function planThenFit(machine: Machine, start: Path, goal: Goal): Path | undefined {
  const undrained = new Machine(machine.model, machine.budget, { ...machine.options, ignoresDrains: true });
  const played = (path: Path): Path | undefined => {
    const real = followed(machine, start, stepsOf(path));
    return real && goal.isMet(real) ? real : undefined;
  };
  const rough = plan(undrained, start, goal);
  if (!rough) return undefined;
  const shortener = new Shortener(undrained, rough, goal.isMet);
  if (!played(rough)) shortener.trim();
  const withStops =
    played(shortener.best) ?? machine.budget.tryFor(0.1, () => refuelled(machine, start, shortener.best));
  if (withStops && goal.isMet(withStops)) return withStops;
  shortener.reorder((path) => played(path) !== undefined);
  return played(shortener.best);
}
