// The meters that time or walking uses up.

import { memoised } from "../../../../kit/memo.ts";
import type { Meter } from "../../content/model.ts";
import { ENDING, isBranch, type Model, type Statement, statementsIn, type Write } from "./model.ts";
import { type Usage, usageOf } from "./usage.ts";

interface Drain {
  readonly variable: number;
  readonly meter: Meter;
  /** 1 if the meter falls as it is used up, and -1 if it rises, as hunger does. */
  readonly direction: number;
  readonly best: number;
  /**
   * Whatever can be won, can be won if it never runs out. That is not proved of a lamp's fuel, since there may be a
   * use for the dark.
   */
  readonly isBestEndless: boolean;
}

/** A meter that the story waits on, or that sets off anything but a losing end, is a clock and no drain. */
export const drainsOf = memoised((model: Model): Drain[] => {
  const usage = usageOf(model);
  return model.variables.flatMap(({ kind, id, min, max }, variable) => {
    if (kind !== "meter") return [];
    const meter = model.story.meters.get(id)!;
    const proved = meter.role === "timer" ? Number(isDeadline(usage, variable)) : usage.betterDirection(variable);
    const direction = meter.role === "fuel" ? 1 : proved;
    const drain = { variable, meter, direction, best: direction > 0 ? max : min, isBestEndless: proved === direction };
    return usage.writings[variable]!.some(({ write }) => isDraining(write, drain)) ? [drain] : [];
  });
});

/** Whether all that depends on a timer is its own countdown, and a losing end. */
function isDeadline({ model, readings }: Usage, timer: number): boolean {
  const isCountOrLoss = (statement: Statement): boolean =>
    isBranch(statement) ||
    statement.variable === timer ||
    (statement.kind === "set" && statement.variable === ENDING && !model.isWin[statement.value]);
  const owners = new Set(readings[timer]!.map(({ owner }) => owner));
  // The countdown has two tests: whether the timer is running, and whether it has just run out.
  return (
    owners.size === 2 && [...owners].every((owner) => "kind" in owner && statementsIn([owner]).every(isCountOrLoss))
  );
}

export function isDraining(write: Write, { variable, direction }: Drain): boolean {
  return write.kind === "add" && write.variable === variable && write.isPerTurn && write.amount * direction < 0;
}
