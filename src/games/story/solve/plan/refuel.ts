// Fits a plan into a meter that runs out, by keeping its deeds in order and stopping between them to fill the meter.
import { drainsOf, isDraining } from "../model/drains.ts";
import type { Machine } from "../model/machine.ts";
import { isOver, isWalk, isWon, type Op, ROOM } from "../model/model.ts";
import { deedsOf, followed, type Path, successors } from "../model/paths.ts";
import { StateSet } from "../model/state-set.ts";
import { usageOf } from "../model/usage.ts";

/** The ways of doing one deed that are carried on to the next. Each is longer than the last, and leaves more fuel. */
const MOST_WAYS = 6;

/** `rough` is a plan from `start` that works if no meter drains. */
export function refuelled(machine: Machine, start: Path, rough: Path): Path | undefined {
  const { model, budget } = machine;
  const drains = drainsOf(model);
  const refills = drains.flatMap((drain) =>
    usageOf(model).writings[drain.variable]!.filter(({ write }) => !isDraining(write, drain)),
  );
  if (refills.length === 0) return undefined;
  const refillOps = new Set(refills.map(({ block }) => block.op));
  const opsBetween = model.rooms.map((_, room): Op[] => [
    ...machine.opsIn(room).filter((op) => refillOps.has(op)),
    ...machine.opsLeaving(room).filter(isWalk),
  ]);
  let ways = [start];
  for (const { step, earlier } of deedsOf(model, rough)) {
    const [seen, done] = [new StateSet(model, budget, drains), new StateSet(model, budget, drains)];
    const paths = ways.filter(({ state }) => seen.add(state));
    ways = [];
    for (const path of paths) {
      const room = path.state[ROOM]!;
      const next = room === earlier!.state[ROOM] ? followed(machine, path, [step!]) : undefined;
      const hasRunOut = next && isOver(next.state) && !isWon(model, next.state);
      if (next && !hasRunOut && done.add(next.state) && ways.push(next) === MOST_WAYS) break;
      for (const further of opsBetween[room]!.flatMap((op) => successors(machine, path, op)))
        if (!isOver(further.state) && seen.add(further.state)) paths.push(further);
    }
  }
  return ways[0];
}
