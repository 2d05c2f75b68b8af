// Looks for the steps that take back a step: that bring back the state before it, improved by any gains on the way.
import type { Machine, Step } from "../model/machine.ts";
import { isOver, type Op, ROOM, type State } from "../model/model.ts";
import { keyOf } from "../model/state-set.ts";
import { usageOf } from "../model/usage.ts";
import { gainsOf } from "../search/gains.ts";

interface Attempt {
  readonly state: State;
  /** The state to get back to. It can be won whenever the one before the step could. */
  readonly wanted: State;
  readonly steps: readonly Step[];
}

const MOST_ATTEMPTS = 600;

/** Whether a way back is one move at most. Waiting for a character to come round again is not counted. */
export function isDirect({ model }: Machine, wayBack: readonly Step[]): boolean {
  return wayBack.filter(({ op }) => op !== model.wait).length <= 1;
}

/** The shortest way back that uses only the operations that `mayUse` allows. */
export function findWayBack(
  machine: Machine,
  before: State,
  step: Step,
  mayUse: (op: Op) => boolean = () => true,
): readonly Step[] | undefined {
  const { model } = machine;
  const { writings } = usageOf(model);
  const gains = gainsOf(model).writes;
  const advance = (from: Attempt, next: Step, steps: readonly Step[]): Attempt => {
    const wanted = [...from.wanted];
    const state = machine.play(from.state, next, {
      write: (write) => {
        if (gains.has(write)) machine.write(wanted, write);
      },
    })!;
    machine.budget.spend(40 + 2 * state.length);
    return { state, wanted, steps };
  };
  const differences = ({ state, wanted }: Attempt): number[] => {
    const found: number[] = [];
    for (let variable = 0; variable < state.length; variable++)
      if (state[variable] !== wanted[variable] && model.variables[variable]!.kind !== "load") found.push(variable);
    return found;
  };
  const remedies = (attempt: Attempt): Set<Op> => {
    const leaving = machine.opsLeaving(attempt.state[ROOM]!);
    const writers = differences(attempt).flatMap((variable) =>
      variable === ROOM ? leaving : writings[variable]!.flatMap(({ block }) => block.op ?? model.wait ?? leaving),
    );
    return new Set(writers.filter(mayUse));
  };

  const first = advance({ state: before, wanted: before, steps: [] }, step, []);
  if (differences(first).length === 0) return [];
  const attempts = new Map([[keyOf(model, first.state), first]]);
  for (const attempt of attempts.values()) {
    if (attempts.size > MOST_ATTEMPTS) break;
    for (const op of remedies(attempt)) {
      for (const outcome of machine.outcomes(attempt.state, op)) {
        const next = advance(attempt, outcome, [...attempt.steps, outcome]);
        if (differences(next).length === 0) return next.steps;
        const key = keyOf(model, next.state);
        if (!isOver(next.state) && !attempts.has(key)) attempts.set(key, next);
      }
    }
  }
  return undefined;
}
