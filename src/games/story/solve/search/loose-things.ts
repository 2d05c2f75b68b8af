// Loose things: those that can always be put down and picked up again, at no cost and with no effect. Where such a
// thing lies among rooms that the player can walk between is no part of a state, since it can be changed at will.
import { memoised } from "../../../../kit/memo.ts";
import { constant, given, passes, rewrite, TRUE } from "../model/formula.ts";
import { CARRIED, type Model, type Op, THIS_ROOM } from "../model/model.ts";
import { type Reading, usageOf } from "../model/usage.ts";

export interface LooseThing {
  readonly variable: number;
  readonly take: Op;
  readonly drop: Op;
  /**
   * - `cargo` is never better left lying, and no way between rooms depends on it.
   * - A `key` is never better left lying either, but some way between rooms depends on it.
   * - `placed` things are the rest, such as a treasure that must lie at home.
   */
  readonly role: "cargo" | "key" | "placed";
  /** Its tests, apart from those of taking and dropping it. */
  readonly readings: readonly Reading[];
}

export const looseThingsOf = memoised((model: Model): LooseThing[] => {
  // If time passes or hands fill up, taking and dropping have a cost.
  if (model.eachTurn.length > 0 || model.loads.has(CARRIED)) return [];
  const { writings } = usageOf(model);
  return [...model.variables.keys()].flatMap((variable) => {
    const [take, drop] = [handling(model, variable, "take", CARRIED), handling(model, variable, "drop", THIS_ROOM)];
    if (!take || !drop || writings[variable]!.some(({ write }) => write.kind === "swap")) return [];
    const takenFromFloor = rewrite(
      take.guard,
      (test) => test.variable === variable && (test.kind !== "among" || [...test.values].every((place) => place < 0)),
      (test) => constant(passes(test, 0, 0)),
    );
    if (takenFromFloor !== TRUE || given(drop.guard, variable, CARRIED) !== TRUE) return [];
    // A drop that is allowed from anywhere but the hands would be a move of its own.
    if (drop.guard.kind !== "among" || !drop.guard.wanted || drop.guard.values.size > 1) return [];
    const readings = readingsOfUse(model, variable);
    const isKey = readings.some(({ op }) => !op || op.enters.length > 0);
    return [
      { variable, take, drop, readings, role: !isBestCarried(model, variable) ? "placed" : isKey ? "key" : "cargo" },
    ];
  });
});

/** Whether carrying a thing passes every test that leaving it in some room would, and sets nothing else off. */
export function isBestCarried(model: Model, thing: number): boolean {
  return readingsOfUse(model, thing).every(({ test, onlyHelps }) => {
    const isOfRooms = test.kind !== "among" || [...test.values].some((place) => place >= 0);
    const whenCarried = passes(test, CARRIED, 0);
    return (onlyHelps && whenCarried) || (!isOfRooms && whenCarried === passes(test, 0, 0));
  });
}

function readingsOfUse(model: Model, thing: number): Reading[] {
  const { id } = model.variables[thing]!;
  const isOwnHandling = ({ operator: { move }, program }: Op): boolean =>
    move.id === id &&
    (move.kind === "take" || move.kind === "drop") &&
    program.length === 1 &&
    program[0]!.kind === "move";
  return usageOf(model).readings[thing]!.filter(({ op }) => !op || !isOwnHandling(op));
}

/** The built-in move that takes or drops a thing, if it does that and nothing else. */
function handling(model: Model, thing: number, kind: "take" | "drop", place: number): Op | undefined {
  return usageOf(model).writings[thing]!.find(
    ({ write, block: { op, program } }) =>
      write.kind === "move" &&
      write.place === place &&
      op?.operator.move.kind === kind &&
      op.program === program &&
      program.length === 1 &&
      op.operator.move.id === model.variables[thing]!.id,
  )?.block.op;
}
