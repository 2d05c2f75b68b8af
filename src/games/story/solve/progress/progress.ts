// Proves that a story can be won from every state that play can reach, without listing those states.
//
// A lasting fact is one that nothing undoes, such as a door that stays open. To make one true is progress, and so is
// to leave a chapter of the story for good. Suppose that some state cannot be won. Progress cannot go on for ever, so
// play can lead from it to a state that is stuck: one from which there is no win and no more progress. Nothing is known
// of that state but that play reached it.
//
// Now take each milestone in turn. If, wherever things lie, a player who lacks it has a way to make progress, then the
// stuck state has it already. That opens more rooms, and so settles more milestones. If in the end the player has a way
// to win or to go on, there is no stuck state in that chapter. If there is none in any, there is no dead end.
import { sum } from "../../../../kit/numbers.ts";
import type { Budget } from "../budget.ts";
import { drainsOf } from "../model/drains.ts";
import { among, atLeast, negate, type Test } from "../model/formula.ts";
import {
  CARRIED,
  constantOf,
  ENDING,
  isBranch,
  type Model,
  type Op,
  type Program,
  ROOM,
  THIS_ROOM,
} from "../model/model.ts";
import { type Block, usageOf } from "../model/usage.ts";
import { type Belief, Beliefs, NO_STATE, restricted, union } from "./beliefs.ts";
import { chaptersOf } from "./chapters.ts";
import { History } from "./history.ts";
import { Roaming } from "./roaming.ts";
import { Strategy } from "./strategy.ts";
import { Turns } from "./turns.ts";

/** A belief has a bit for each value of a meter. */
const WIDEST_METER = 10_000;

/** Each is a proof of its own, so a story that is nearly all one-way exits is left to other means. */
const MOST_CHAPTERS = 40;

/**
 * The operations that are proved never to lead into a dead end: all of them or none, apart from those of the `doubtful`
 * that always lose. No state after one of those can be won, so the proof need not cover any.
 */
export function provedByProgress(model: Model, budget: Budget, doubtful: readonly Op[]): Op[] {
  if (!isSuited(model)) return [];
  const beliefs = new Beliefs(model, budget);
  const turns = new Turns(beliefs);
  const whole = new History(beliefs, turns, new Set());
  const fatal = new Set(doubtful.filter((op) => alwaysLoses(beliefs, turns, whole, op)));
  const ops = model.ops.filter((op) => !fatal.has(op));
  const history = fatal.size === 0 ? whole : new History(beliefs, turns, fatal);
  let count = 0;
  for (const chapter of chaptersOf(beliefs, turns, history.reachable, ops)) {
    const roaming = new Roaming(beliefs, turns, chapter);
    if (++count > MOST_CHAPTERS || !roaming.isProved()) return [];
    if (!isNeverStuck(beliefs, history, roaming, new Strategy(beliefs, turns, roaming, new Set(ops)))) return [];
  }
  return ops;
}

/** Those of some operations that no state in play allows, such as to lock a door with the key that it has used up. */
export function neverAllowed(model: Model, budget: Budget, ops: readonly Op[]): Op[] {
  if (ops.length === 0 || !isSuited(model)) return [];
  const beliefs = new Beliefs(model, budget);
  const turns = new Turns(beliefs);
  const history = new History(beliefs, turns, new Set());
  return ops.filter((op) => !beliefs.mayHold(op.guard, history.narrowed(turns.allowing(op, history.reachable))));
}

/** The player must change rooms only by their own moves, and one room at a time. */
function isSuited({ variables, eachTurn, arrivals, ops }: Model): boolean {
  const mostEntered = (program: Program): number =>
    sum(
      program.map((each) =>
        isBranch(each) ? Math.max(...each.branches.map(mostEntered)) : Number(each.kind === "enter"),
      ),
    );
  return (
    variables.every(({ kind, min, max }) => kind !== "meter" || max - min <= WIDEST_METER) &&
    [eachTurn, ...arrivals].every((program) => mostEntered(program) === 0) &&
    ops.every(({ program }) => mostEntered(program) <= 1)
  );
}

function isNeverStuck(beliefs: Beliefs, history: History, roaming: Roaming, strategy: Strategy): boolean {
  const { model } = beliefs;
  const { reachable, waysOn } = roaming.chapter;
  const { writings } = usageOf(model);
  const goals = [
    ...writings[ENDING]!.filter(({ write }) => model.isWin[constantOf(write)!]),
    ...writings[ROOM]!.filter(({ block }) => waysOn.includes(block.op!)),
  ].map(({ block }) => block);
  const preparations = preparationsFor(model);
  const isSureToRun = (blocks: readonly Block[], belief: Belief): boolean =>
    belief === NO_STATE || blocks.some((block) => strategy.run(block, belief, (after) => after === NO_STATE));
  // Whatever a stuck player does, they are still stuck, with the same lasting facts.
  let stuck = reachable;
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
  return isSureToRun(goals, stuck);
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
