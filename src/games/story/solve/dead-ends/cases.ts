// Proves something of every state by playing a few. Each play notes the tests that it depended on, and so holds for
// every state that passes them. The states that fail one of those tests are the cases that are left.
import { cached } from "../../../../kit/memo.ts";
import { among, decidingTests, holds, negate, passes, type Test } from "../model/formula.ts";
import type { Observer } from "../model/machine.ts";
import { ENDING, type Model, ROOM, type State, THIS_ROOM, variablesWritten, type Write } from "../model/model.ts";
import { usageOf } from "../model/usage.ts";
import { gainsOf } from "../search/gains.ts";

/** Beyond this many cases a proof is given up. */
const MOST_CASES = 400;

/**
 * Whether `prove` succeeds for every state in a room that passes the `known` tests. It is given one state, and must
 * play whatever it relies on with an observer from `watch`, one for each line of play.
 */
export function holdsInEveryCase(
  model: Model,
  room: number,
  known: readonly Test[],
  prove: (sample: State, watch: () => Observer) => boolean,
): boolean {
  const cases = [known];
  for (let count = 0, tests = cases.pop(); tests; tests = cases.pop()) {
    const sample = sampleOf(model, room, tests);
    if (!sample) continue;
    const reliedOn: Test[] = [];
    if (++count > MOST_CASES || !prove(sample, () => new Recorder(model, sample, reliedOn))) return false;
    for (const test of reliedOn) {
      const opposite = negate(test) as Test;
      const sameVariable = tests.filter(({ variable }) => variable === test.variable);
      if (valuePassing(model, room, [...sameVariable, opposite]) === undefined) continue;
      cases.push([...tests, opposite]);
      tests = [...tests, test];
    }
  }
  return true;
}

function sampleOf(model: Model, room: number, tests: readonly Test[]): State | undefined {
  const sample = usageOf(model).initial.slice();
  sample[ROOM] = room;
  const byVariable = new Map<number, Test[]>();
  for (const test of tests) cached(byVariable, test.variable, () => []).push(test);
  for (const [variable, own] of byVariable) {
    const value = valuePassing(model, room, own);
    if (value === undefined) return undefined;
    sample[variable] = value;
  }
  return sample;
}

/** A value that a variable can have and that passes all these tests of it, if there is one. */
function valuePassing(model: Model, room: number, tests: readonly Test[]): number | undefined {
  const { variable } = tests[0]!;
  const { min, max, places } = model.variables[variable]!;
  const fits = (value: number): boolean => tests.every((test) => passes(test, value, room));
  // If any number passes, so does one at the edge of a test or of the range.
  const edges = tests.flatMap((test) =>
    test.kind === "atLeast" ? [test.value] : test.kind === "among" ? [...test.values] : [],
  );
  if (!places) {
    const near = [usageOf(model).initial[variable]!, max, min, ...edges.flatMap((edge) => [edge, edge - 1, edge + 1])];
    return near.find((value) => value >= min && value <= max && fits(value));
  }
  const listed = [...places].find((place) => place !== THIS_ROOM && fits(place));
  if (listed !== undefined || !places.has(THIS_ROOM)) return listed;
  // Likewise a room that no test names stands for all the others.
  const unnamed = model.rooms.findIndex((_, other) => !edges.includes(other));
  return [...edges, unnamed].find((place) => place >= 0 && fits(place));
}

/** Notes, as tests of the sample, all that a line of play from it depends on. */
class Recorder implements Observer {
  /** The variables whose present value is the same for every state that passes the tests so far. */
  private readonly settled = new Set([ROOM, ENDING]);

  constructor(
    private readonly model: Model,
    private readonly sample: State,
    private readonly reliedOn: Test[],
  ) {}

  read: Observer["read"] = (condition, state) => {
    for (const decider of decidingTests(condition, state)) {
      const { variable } = decider;
      if (this.settled.has(variable)) continue;
      const test = holds(decider, state) ? decider : (negate(decider) as Test);
      const change = state[variable]! - this.sample[variable]!;
      if (test.kind === "here") this.reliedOn.push({ ...among(variable, [state[ROOM]!]), wanted: test.wanted });
      // A load has changed by the same amount in every case, since the place of each thing that moved is settled.
      else if (test.kind === "atLeast" && this.model.variables[variable]!.kind === "load")
        this.reliedOn.push({ ...test, value: test.value - change });
      else if (this.wasAddedTo.has(variable)) this.settle(variable);
      else this.reliedOn.push(test);
    }
  };

  private readonly wasAddedTo = new Set<number>();

  write(write: Write): void {
    // What a gain overwrites never has to be put back, so it matters only if it is part of a load.
    const isGain = gainsOf(this.model).writes.has(write);
    if (isGain && write.kind === "add") this.wasAddedTo.add(write.variable);
    else if (isGain && (write.kind === "set" || this.model.loads.size === 0)) this.settled.add(write.variable);
    else for (const variable of variablesWritten(write)) this.settle(variable);
  }

  private settle(variable: number): void {
    if (!this.settled.has(variable)) this.reliedOn.push(among(variable, [this.sample[variable]!]));
    this.settled.add(variable);
  }
}
