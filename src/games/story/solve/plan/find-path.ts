// Plans with fuel. Choosing the deeds and fitting them into the fuel are far easier apart than together.
import { drainsOf } from "../model/drains.ts";
import { Machine } from "../model/machine.ts";
import { followed, type Path, stepsOf } from "../model/paths.ts";
import { type Goal, plan } from "./planner.ts";
import { Shortener } from "./shorten.ts";

/** A path from a start with no steps to a goal, found on about this share of the budget. */
export function findPath(machine: Machine, start: Path, goal: Goal, share: number): Path | undefined {
  const { model, budget, options } = machine;
  const planOn = (on: Machine, part: number): Path | undefined =>
    budget.tryFor(part * share, () => plan(on, start, goal));
  if (drainsOf(model).length === 0) return planOn(machine, 1);

  const undrained = new Machine(model, budget, { ...options, ignoresDrains: true });
  const rough = planOn(undrained, 0.6);
  let found: Path | undefined;
  const fits = (path: Path): boolean => {
    const real = followed(machine, start, stepsOf(path));
    found = real && goal.isMet(real) ? real : undefined;
    return found !== undefined;
  };
  budget.attempt(0.6 * share, () => {
    if (!rough || fits(rough)) return;
    const shortener = new Shortener(undrained, rough, goal.isMet);
    shortener.trim();
    if (!fits(shortener.best)) shortener.reorder(fits);
  });
  return found ?? planOn(machine, 0.4);
}
