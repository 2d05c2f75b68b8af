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
import { type Chapter, chaptersOf } from "./chapters.ts";
import { History } from "./history.ts";
import { Roaming } from "./roaming.ts";
import { Strategy } from "./strategy.ts";
import { SureMoves } from "./sure-moves.ts";
import { Turns } from "./turns.ts";

/** A belief has a bit for each value of a meter. */
const WIDEST_METER = 10_000;

/** Each is a proof of its own, so a story that is nearly all one-way exits is left to other means. */
const MOST_CHAPTERS = 40;

export class ProgressProver {
  private readonly beliefs: Beliefs;
  private readonly turns: Turns;
  private readonly history: History;

  /** Undefined if the story is of a kind that these proofs do not cover. */
  static of(model: Model, budget: Budget): ProgressProver | undefined {
    return isSuited(model) ? new ProgressProver(model, budget) : undefined;
  }

  private constructor(model: Model, budget: Budget) {
    this.beliefs = new Beliefs(model, budget);
    this.turns = new Turns(this.beliefs);
    this.history = new History(this.beliefs, this.turns, new Set());
  }

  /**
   * Whether the story can be won from every state that play can reach without the `fatal` operations. If each of those
   * `alwaysLoses`, no other can lead into a dead end, since no state after one of them could be won to begin with.
   */
  isAlwaysWinnable(fatal: ReadonlySet<Op>): boolean {
    const { beliefs, turns } = this;
    const ops = beliefs.model.ops.filter((op) => !fatal.has(op));
    const history = fatal.size === 0 ? this.history : new History(beliefs, turns, fatal);
    let count = 0;
    for (const chapter of chaptersOf(beliefs, turns, history.reachable, ops)) {
      const roaming = new Roaming(beliefs, turns, chapter);
      if (++count > MOST_CHAPTERS || !roaming.isProved()) return false;
      const strategy = new Strategy(beliefs, turns, new SureMoves(beliefs, turns, roaming, new Set(ops)));
      if (!isNeverStuck(beliefs, history, chapter, strategy)) return false;
    }
    return true;
  }

  /** Whether no win can come of an operation, or after it, even if nothing that once was possible is ever lost. */
  alwaysLoses(op: Op): boolean {
    const { beliefs, turns } = this;
    const first = turns.play(op.program, this.statesAllowing(op));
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

  /** Whether no state in play allows an operation, such as to lock a door with the key that it has used up. */
  isNeverAllowed(op: Op): boolean {
    return !this.beliefs.mayHold(op.guard, this.statesAllowing(op));
  }

  private statesAllowing(op: Op): Belief {
    return this.history.narrowed(this.turns.allowing(op, this.history.reachable));
  }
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

function isNeverStuck(beliefs: Beliefs, history: History, chapter: Chapter, strategy: Strategy): boolean {
  const { model } = beliefs;
  const { reachable, waysOn } = chapter;
  const { writings } = usageOf(model);
  const goals = [
    ...writings[ENDING]!.filter(({ write }) => model.isWin[constantOf(write)!]),
    ...writings[ROOM]!.filter(({ block }) => waysOn.includes(block.op!)),
  ].map(({ block }) => block);
  const preparations = preparationsFor(model);
  const isSureToRun = (blocks: readonly Block[], belief: Belief): boolean =>
    belief === NO_STATE || blocks.some((block) => strategy.run(block, belief, (after) => after === NO_STATE));
  // Whatever a stuck player does, they are still stuck, with the same lasting facts.
  const prepared = (belief: Belief): Belief => strategy.prepare(preparations, history.narrowed(belief));
  let stuck = prepared(reachable);
  const open = new Set(history.milestones);
  for (let count = Number.POSITIVE_INFINITY; open.size < count; ) {
    count = open.size;
    for (const milestone of open) {
      const { variable, values, setters } = milestone;
      if (!isSureToRun(setters, history.narrowed(restricted(stuck, variable, ~values)))) continue;
      open.delete(milestone);
      stuck = prepared(restricted(stuck, variable, values));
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
