// Says what is to blame for a step that spoils a story, so that one cause is reported once.
import type { Meter } from "../../content/model.ts";
import type { Operator } from "../../rules/operators.ts";
import type { Judge } from "../judge.ts";
import { drainsOf } from "../model/drains.ts";
import type { Outcome, Step } from "../model/machine.ts";
import { CARRIED, isOver, type State, type Variable } from "../model/model.ts";
import type { Path } from "../model/paths.ts";

/** A step from a state that could be won to one that cannot, in the model of the judge that says so. */
export interface Misstep {
  readonly judge: Judge;
  readonly before: State;
  readonly step: Step;
  readonly after: State;
  /** Works out a way to make the step in the real story. */
  path(): Path | undefined;
}

/**
 * - `move`: the step loses, whatever the meters hold.
 * - `drain`: it loses because a meter will run out.
 * - `time`: any step would have lost there, even a wait.
 * - `luck`: it might have turned out well. Only such a step is reported if it ends the story.
 */
export type Cause = "move" | "drain" | "time" | "luck";

export interface Blame {
  /** Missteps with the same key are reported once. */
  readonly key: Operator | string;
  readonly cause: Cause;
  /** The thing that the key stands for, if it is one. */
  readonly thing?: number;
  readonly isMeant: boolean;
}

/** `cause` is the one to give if the step itself is to blame. Undefined if the step is simply a way to lose. */
export function blame(misstep: Misstep, cause: "move" | "drain"): Blame | undefined {
  const { judge, before, step, after } = misstep;
  const { machine } = judge;
  const { hasChance, wait } = machine.model;
  const { operator } = step.op;
  const isMeant = operator.isMeantDeadEnd;
  const isFine = (outcome: Outcome): boolean => !judge.isLost(outcome.after);
  const lucky = hasChance ? machine.outcomes(before, step.op).find(isFine) : undefined;
  if (lucky)
    return { key: `luck ${isOver(after)} ${isMeant} ${decidingChance(misstep, lucky)}`, cause: "luck", isMeant };
  if (isOver(after)) return undefined;
  const marked = blameMarked(misstep, cause);
  if (marked) return marked;
  const isTooLate =
    wait && cause === "move" && !machine.outcomes(before, wait).some((each) => isOver(each.after) || isFine(each));
  if (isTooLate)
    return {
      key: `time ${isMeant} ${metersAtFault(judge, before, after).map(({ id }) => id)}`,
      cause: "time",
      isMeant,
    };
  return { key: operator, cause, isMeant };
}

/** A thing or a meter that is marked as meant excuses a step only if the story is certainly winnable but for it. */
export function blameMarked(
  { judge, before, after }: Pick<Misstep, "judge" | "before" | "after">,
  cause: Cause,
): Blame | undefined {
  const { machine } = judge;
  const { story, variables } = machine.model;
  const idOf = (variable: number): string => variables[variable]!.id;
  const things = variablesOf(judge, "thing").filter(
    (each) => story.things.get(idOf(each))!.isMeantDeadEnd && after[each] !== CARRIED,
  );
  if (things.length > 0 && judge.isWinnable(machine.withThingsAt(after, things, CARRIED))) {
    const thing = things.find((each) => wouldSave(judge, after, each)) ?? things[0]!;
    return { key: `thing ${idOf(thing)}`, cause, thing, isMeant: true };
  }
  const meter = variablesOf(judge, "meter")
    .filter((each) => story.meters.get(idOf(each))!.isMeantDeadEnd)
    .find((each) => withMeterRestored(judge, before, after, each).some((state) => judge.isWinnable(state)));
  return meter === undefined ? undefined : { key: `meter ${idOf(meter)}`, cause, isMeant: true };
}

export function variablesOf({ machine: { model } }: Judge, kind: Variable["kind"]): number[] {
  return [...model.variables.keys()].filter((variable) => model.variables[variable]!.kind === kind);
}

/** Whether the story would seem winnable if the player were carrying a thing. */
export function wouldSave(judge: Judge, state: State, thing: number): boolean {
  return !judge.isLost(judge.machine.withThingsAt(state, [thing], CARRIED));
}

/** The meters that would each have kept the story winnable, had they stood still or, if they drain, been full. */
export function metersAtFault(judge: Judge, before: State, after: State): Meter[] {
  const { story, variables } = judge.machine.model;
  return variablesOf(judge, "meter")
    .filter((meter) => withMeterRestored(judge, before, after, meter).some((state) => !judge.isLost(state)))
    .map((meter) => story.meters.get(variables[meter]!.id)!);
}

function withMeterRestored({ machine }: Judge, before: State, after: State, meter: number): State[] {
  const full = drainsOf(machine.model).flatMap(({ variable, best }) => (variable === meter ? [best] : []));
  return [before[meter]!, ...full].map((value) => after.with(meter, value));
}

/** The id of the first chance that fell differently in a misstep and in a lucky outcome of the same operation. */
function decidingChance({ judge, before, step }: Misstep, lucky: Step): string {
  const chances: string[] = [];
  judge.machine.play(before, step, { roll: ({ chance }) => chances.push(chance.id) });
  return chances[step.rolls.findIndex((roll, index) => roll !== lucky.rolls[index])] ?? "";
}
