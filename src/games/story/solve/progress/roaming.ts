// Proves that the player can always walk between all the rooms that they have been in, whatever else they have done.
//
// The proof is by induction on the moves made. A move to a room must come with lasting facts that keep open a walk to
// it from the earlier rooms, and a walk back. Lasting facts are never lost, so neither are those walks.
import { factsBehind } from "../dead-ends/invariants.ts";
import { type Op, type Program, ROOM } from "../model/model.ts";
import { usageOf } from "../model/usage.ts";
import { type Belief, type Beliefs, NO_STATE, replaced, union } from "./beliefs.ts";
import type { Turn, Turns } from "./turns.ts";

interface Departure {
  readonly op: Op;
  readonly from: number;
  readonly turn: Turn;
}

/** Whenever its operation is allowed, it leads to one room and cannot lose. */
interface SafeWalk {
  readonly op: Op;
  readonly from: number;
  readonly to: number;
}

export class Roaming {
  readonly start: number;
  private readonly departures: readonly Departure[];
  /** By the room that they leave. */
  private readonly walks: SafeWalk[][];
  /** All that may change more than the player's room on a walk. */
  private readonly eventful: readonly Program[];

  constructor(
    private readonly beliefs: Beliefs,
    private readonly turns: Turns,
    private readonly reachable: Belief,
    ops: readonly Op[],
  ) {
    const { model } = beliefs;
    const usage = usageOf(model);
    this.start = usage.initial[ROOM]!;
    this.departures = ops
      .filter(({ enters }) => enters.length > 0)
      .flatMap((op) =>
        (op.room === undefined ? [...model.rooms.keys()] : [op.room]).map((from) => this.departure(op, from)),
      );
    this.walks = model.rooms.map(() => []);
    for (const { op, from, turn } of this.departures) {
      const [to, ...others] = beliefs.valuesOf(turn.after, ROOM);
      if (to !== undefined && others.length === 0 && !turn.mayLose) this.walks[from]!.push({ op, from, to });
    }
    const isEventful = (op: Op): boolean =>
      usage.writesOf(op).some((write) => write.kind !== "enter" || model.arrivals[write.room]!.length > 0);
    const eventful = [...new Set(this.walks.flat().map(({ op }) => op))].filter(isEventful);
    this.eventful = [...eventful.map(({ program }) => program), model.eachTurn];
  }

  isProved(): boolean {
    return this.departures.every(({ from, turn: { after, entered } }) => {
      if (after === NO_STATE) return true;
      const lasting = this.lastingPartOf(after);
      const earlier = [from, this.start];
      const isJoined = (sources: readonly number[], targets: readonly number[]): boolean => {
        for (const room of this.walkFrom(sources, lasting)) if (targets.includes(room)) return true;
        return false;
      };
      return [...entered].every((room) => isJoined(earlier, [room]) && isJoined([room], earlier));
    });
  }

  /** The rooms that the lasting facts of a belief keep open, whether or not the player has been in them. */
  openRooms(belief: Belief): ReadonlySet<number> {
    return new Set(this.walkFrom([this.start], this.lastingPartOf(belief)));
  }

  /** The states after any number of walks that make no progress. It is not known which walks are needed. */
  afterWalking(start: Belief): Belief {
    const { turns, reachable } = this;
    if (start === NO_STATE) return start;
    const afterAny = (belief: Belief, program: Program): Belief => union(belief, turns.afterPart(program, belief));
    return turns.closure(replaced(start, ROOM, reachable[ROOM]!), (belief) => this.eventful.reduce(afterAny, belief));
  }

  private departure(op: Op, from: number): Departure {
    const { beliefs, turns } = this;
    const there = turns.allowing(op, beliefs.inRoom(this.reachable, from));
    const before = factsBehind(beliefs.model, op, from).reduce((belief, fact) => beliefs.where(fact, belief), there);
    return { op, from, turn: turns.play(op.program, before) };
  }

  /** Every state that may ever follow those of a belief, as far as its lasting facts tell. */
  private lastingPartOf(belief: Belief): Belief {
    const { beliefs, reachable } = this;
    const usage = usageOf(beliefs.model);
    const lasts = (variable: number): boolean =>
      beliefs.valuesOf(belief, variable).every((value) => usage.isFinal(variable, value));
    return reachable.map((values, variable) =>
      variable !== ROOM && belief[variable] !== values && lasts(variable) ? belief[variable]! : values,
    );
  }

  /** The rooms to which safe walks lead in every state of a belief, nearest first. */
  private *walkFrom(sources: readonly number[], belief: Belief): Generator<number> {
    const { beliefs } = this;
    const found = new Set(sources);
    for (const room of found) {
      yield room;
      const there = beliefs.inRoom(belief, room);
      beliefs.budget.spend(20 + (belief.length >> 2));
      for (const { op, to } of this.walks[room]!) if (beliefs.isSure(op.guard, there)) found.add(to);
    }
  }
}
