// The moves that a player is sure to be able to make from every state of a belief. A strategy is made of nothing else,
// so the truth of a proof rests on these two, and not on how wisely they are chosen.
//
// Each returns the states that the player may then be in, less those in which they made progress or won on the way.
// Undefined means that the move is not sure.
import { negate } from "../model/formula.ts";
import { ENDING, type Op, type Program, ROOM, statementsIn } from "../model/model.ts";
import { type Belief, type Beliefs, NO_STATE, union } from "./beliefs.ts";
import type { Roaming } from "./roaming.ts";
import type { Turns } from "./turns.ts";

export class SureMoves {
  /** The rooms that the player can walk to, besides those that they have been in. */
  private openRooms: ReadonlySet<number> = new Set();
  /** The operations that put out a lamp that burns fuel. */
  private readonly extinguishers: readonly Op[];
  /** The operations in whose turn a losing end is written anywhere. */
  private readonly risky: ReadonlySet<Op>;

  constructor(
    private readonly beliefs: Beliefs,
    private readonly turns: Turns,
    readonly roaming: Roaming,
    readonly ops: ReadonlySet<Op>,
  ) {
    const { model } = beliefs;
    const hasFuel = model.variables.some(
      ({ kind, id }) => kind === "meter" && model.story.meters.get(id)!.role === "fuel",
    );
    this.extinguishers = hasFuel ? [...ops].filter(({ operator }) => operator.move.kind === "extinguish") : [];
    const hasLoss = (program: Program): boolean =>
      statementsIn(program).some((each) => each.kind === "set" && each.variable === ENDING && !model.isWin[each.value]);
    const isRisky = ({ program, enters }: Op): boolean =>
      hasLoss(program) || enters.some((room) => hasLoss(model.arrivals[room]!));
    this.risky = hasLoss(model.eachTurn) ? ops : new Set([...ops].filter(isRisky));
  }

  /** Takes note of a belief's lasting facts, which every belief given later must share. */
  assume(belief: Belief): void {
    this.openRooms = this.roaming.openRooms(belief);
  }

  /** Does an operation, if every state allows it and none can lose by it. */
  step(op: Op, belief: Belief, luck: number): Belief | undefined {
    const { beliefs, turns } = this;
    if (belief === NO_STATE) return belief;
    const isThere = op.room === undefined || belief[ROOM] === beliefs.only(ROOM, op.room);
    if (!isThere || !this.ops.has(op) || !beliefs.isSure(op.guard, belief)) return undefined;
    // Progress is no help if the same turn goes on to lose, so that is ruled out with no state skipped.
    if (this.risky.has(op) && turns.play(op.program, belief, { luck }).mayLose) return undefined;
    // To leave the chapter is progress too.
    return this.roaming.inside(turns.play(op.program, belief, { luck, skipsProgress: true }).after);
  }

  /** Walks to a room. Lamps are put out first, since the walk may be of any length. */
  goTo(room: number, start: Belief): Belief | undefined {
    const { beliefs, roaming } = this;
    if (start === NO_STATE || start[ROOM] === beliefs.only(ROOM, room)) return start;
    if (!this.openRooms.has(room) && !this.hasBeenIn(room, start)) return undefined;
    const unlit = this.extinguishers.reduce((belief, op) => {
      const lit = beliefs.where(op.guard, belief);
      const after = this.step(op, lit, 0);
      return after ? union(after, beliefs.where(negate(op.guard), belief)) : belief;
    }, start);
    return beliefs.inRoom(roaming.afterWalking(unlit), room);
  }

  /** A thing that lies in a room of this chapter where the story never puts it was left there by the player. */
  private hasBeenIn(room: number, belief: Belief): boolean {
    const { beliefs } = this;
    if (this.roaming.inside(beliefs.inRoom(belief, room)) === NO_STATE) return false;
    return beliefs.model.variables.some(
      ({ places }, variable) => places && !places.has(room) && belief[variable] === beliefs.only(variable, room),
    );
  }
}
