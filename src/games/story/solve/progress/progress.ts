// Proves that a story can be won from every state that play can reach, without listing those states.
//
// A lasting fact is one that nothing undoes, such as a door that stays open, and to make one true is progress. Suppose
// that some state cannot be won. Progress cannot go on for ever, so play can lead from it to a state that is stuck: one
// from which there is no win and no more progress. Nothing is known of that state but that play reached it.
//
// Now take each milestone in turn. If, wherever things lie, a player who lacks it has a way to make progress, then the
// stuck state has it already. That opens more rooms, and so settles more milestones. If in the end the player has a way
// to win, there is no stuck state, and so no dead end.
import type { Budget } from "../budget.ts";
import { drainsOf } from "../model/drains.ts";
import { among, atLeast, negate, type Test } from "../model/formula.ts";
import { CARRIED, constantOf, ENDING, type Model, type Op, roomsEntered, THIS_ROOM } from "../model/model.ts";
import { type Block, usageOf } from "../model/usage.ts";
import { type Belief, Beliefs, NO_STATE, restricted, union } from "./beliefs.ts";
import { History } from "./history.ts";
import { Roaming } from "./roaming.ts";
import { Strategy } from "./strategy.ts";
import { Turns } from "./turns.ts";

/** A belief has a bit for each value of a meter. */
const WIDEST_METER = 10_000;

/**
 * The operations that are proved never to lead into a dead end: all of them or none, apart from those of the `doubtful`
 * that always lose. No state after one of those can be won, so the proof need not cover any.
 */
export function provedByProgress(model: Model, budget: Budget, doubtful: readonly Op[]): Op[] {
  const isTooWide = model.variables.some(({ kind, min, max }) => kind === "meter" && max - min > WIDEST_METER);
  // A player who may be carried off at any time cannot be sure of walking anywhere.
  if (isTooWide || [model.eachTurn, ...model.arrivals].some((program) => roomsEntered(program).length > 0)) return [];
  const beliefs = new Beliefs(model, budget);
  const turns = new Turns(beliefs);
  const whole = new History(beliefs, turns, new Set());
  const fatal = new Set(doubtful.filter((op) => alwaysLoses(beliefs, turns, whole, op)));
  const ops = model.ops.filter((op) => !fatal.has(op));
  const history = fatal.size === 0 ? whole : new History(beliefs, turns, fatal);
  const roaming = new Roaming(beliefs, turns, history.reachable, ops);
  const strategy = new Strategy(beliefs, turns, roaming, new Set(ops));
  return roaming.isProved() && isNeverStuck(beliefs, history, roaming, strategy) ? ops : [];
}

function isNeverStuck(beliefs: Beliefs, history: History, roaming: Roaming, strategy: Strategy): boolean {
  const { model } = beliefs;
  const wins = usageOf(model).writings[ENDING]!.filter(({ write }) => model.isWin[constantOf(write)!]);
  const preparations = preparationsFor(model);
  const isSureToRun = (blocks: readonly Block[], belief: Belief): boolean =>
    belief === NO_STATE || blocks.some((block) => strategy.run(block, belief, (after) => after === NO_STATE));
  // Whatever a stuck player does, they are still stuck, with the same lasting facts.
  let stuck = history.reachable;
  const prepare = (): void => {
    stuck = history.narrowed(stuck);
    if (stuck !== NO_STATE) strategy.openRooms = roaming.openRooms(stuck);
    for (const test of preparations) stuck = strategy.achieve(test, stuck) ?? stuck;
  };
  const open = new Set(history.milestones);
  prepare();
  for (let count = Number.POSITIVE_INFINITY; open.size < count; ) {
    count = open.size;
    for (const milestone of open) {
      const { variable, values, setters } = milestone;
      if (!isSureToRun(setters, history.narrowed(restricted(stuck, variable, ~values)))) continue;
      open.delete(milestone);
      stuck = restricted(stuck, variable, values);
      prepare();
    }
  }
  return isSureToRun(
    wins.map(({ block }) => block),
    stuck,
  );
}

/** What makes everything else easier: to hold a full lamp, and nothing more. */
function preparationsFor(model: Model): Test[] {
  const things = [...model.variables.entries()].filter(
    ([, { kind, places }]) => kind === "thing" && places!.has(THIS_ROOM),
  );
  const isLamp = (id: string): boolean => {
    const { lit, glows } = model.story.things.get(id)!;
    return glows || lit !== undefined;
  };
  const cargo = model.loads.has(CARRIED) ? things.filter(([, { id }]) => !isLamp(id)) : [];
  return [
    ...cargo.map(([thing]) => negate(among(thing, [CARRIED])) as Test),
    ...things.filter(([, { id }]) => isLamp(id)).map(([lamp]) => among(lamp, [CARRIED])),
    ...drainsOf(model).flatMap(({ variable, meter }) =>
      meter.role === "fuel" ? [atLeast(variable, Math.ceil((meter.min + meter.max) / 2))] : [],
    ),
  ];
}

/** Whether no win can come of an operation, or after it, even if nothing that once was possible is ever lost. */
function alwaysLoses(beliefs: Beliefs, turns: Turns, history: History, op: Op): boolean {
  const first = turns.play(op.program, history.narrowed(turns.allowing(op, history.reachable)));
  let { mayWin } = first;
  const afterAny = (belief: Belief, next: Op): Belief => {
    if (mayWin) return belief;
    const turn = turns.play(next.program, turns.allowing(next, belief));
    mayWin = turn.mayWin;
    return union(belief, turn.after);
  };
  turns.closure(first.after, (belief) => beliefs.model.ops.reduce(afterAny, belief));
  return !mayWin;
}
