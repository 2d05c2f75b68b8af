// The models of a story: one for each question, with only the variables that bear on it.

import { memoised } from "../../../../kit/memo.ts";
import type { Rules } from "../../rules/rules.ts";
import { type CompileOptions, compile } from "./compile.ts";
import { drainsOf } from "./drains.ts";
import { testsOf } from "./formula.ts";
import { ENDING, type Model, ROOM, variablesWritten } from "./model.ts";
import { type Block, usageOf } from "./usage.ts";
import { nameOf } from "./variables.ts";

const wholeModel = memoised((rules: Rules) => compile(rules, { keepsEveryMove: true }));

/** For whether the story can be won. */
export const winModel = memoised((rules: Rules) => sliced(rules, wholeModel(rules), [], {}));

/** For how many points it can be won with. */
export const scoreModel = memoised((rules: Rules) => {
  const whole = wholeModel(rules);
  return whole.awards.size === 0 ? winModel(rules) : sliced(rules, whole, [...whole.awards.keys()], {});
});

/** For which moves can ever be made. */
export const reachModel = memoised((rules: Rules) => {
  const whole = wholeModel(rules);
  const tested = whole.ops.flatMap(({ guard }) => testsOf(guard).map(({ variable }) => variable));
  return sliced(rules, whole, tested, { keepsEveryMove: true });
});

/** For whether the story could be won if no meter drained: each that does is held at its best value. */
export const undrainedModel = memoised((rules: Rules) => {
  const real = winModel(rules);
  const drains = drainsOf(real);
  if (drains.length === 0) return real;
  const pinned = new Map(drains.map(({ meter, best }) => [meter.id, best]));
  return sliced(rules, compile(rules, { pinned, keepsEveryMove: true }), [], { pinned });
});

function sliced(rules: Rules, whole: Model, asked: readonly number[], options: CompileOptions): Model {
  const kept = new Set([...relevantVariables(whole, asked)].map((variable) => nameOf(whole.variables[variable]!)));
  return withCeilings(compile(rules, { ...options, kept }));
}

/**
 * The player's room, the ending, the variables asked about, and all that decides how any of these is written. No other
 * variable can affect them, so leaving it out changes no answer.
 */
function relevantVariables(model: Model, asked: readonly number[]): Set<number> {
  const { writings } = usageOf(model);
  const relevant = new Set([ROOM, ENDING, ...asked]);
  const blocks = new Set<Block>();
  const keep = (block: Block | undefined): void => {
    if (!block || blocks.has(block)) return;
    blocks.add(block);
    keep(block.parent);
    // If the player cannot simply wait, any move may be needed to let time pass.
    const guards = block.program === model.eachTurn && !model.wait ? model.ops.map(({ guard }) => guard) : [];
    for (const test of [block.condition, ...guards].flatMap(testsOf)) relevant.add(test.variable);
  };
  for (const variable of relevant) {
    for (const { write, block } of writings[variable]!) {
      for (const written of variablesWritten(write)) relevant.add(written);
      keep(block);
    }
    const { kind, id } = model.variables[variable]!;
    if (kind !== "load") continue;
    for (const [thing, { places }] of model.variables.entries())
      if (places?.has(model.placeNumbers.get(id)!)) relevant.add(thing);
  }
  return relevant;
}

/** A meter that nothing subtracts from stops at the highest value that a test names, as none tells higher ones apart. */
function withCeilings(model: Model): Model {
  const { readings, writings } = usageOf(model);
  const variables = model.variables.map((variable, number) => {
    if (variable.kind !== "meter") return variable;
    if (writings[number]!.some(({ write }) => write.kind === "add" && write.amount < 0)) return variable;
    const named = [
      ...readings[number]!.map(({ test }) => (test.kind === "atLeast" ? test.value : variable.min)),
      ...writings[number]!.map(({ write }) => (write.kind === "set" ? write.value : variable.min)),
    ];
    const highest = named.reduce((one, other) => Math.max(one, other), variable.min);
    return { ...variable, max: Math.min(variable.max, highest) };
  });
  return { ...model, variables };
}
