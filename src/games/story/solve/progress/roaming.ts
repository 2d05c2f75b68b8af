// Proves that the player can always walk between all the rooms of a chapter that they have been in.
//
// The proof is by induction on the moves made. A move to a room must come with lasting facts that keep open a walk to
// it from the earlier rooms, and a walk back. Lasting facts are never lost, so neither are those walks.
import { type Op, type Program, ROOM, replaced } from "../model/model.ts";
import { usageOf } from "../model/usage.ts";
import { type Belief, type Beliefs, NO_STATE, orHigher, restricted, union } from "./beliefs.ts";
import type { Chapter } from "./chapters.ts";
import type { Turns } from "./turns.ts";

/** Whenever its operation is allowed, it leads to one room of the chapter and cannot lose. */
interface SafeWalk {
  readonly op: Op;
  readonly to: number;
}

export class Roaming {
  /** By the room that they leave. */
  private readonly walks: SafeWalk[][];
  /** All that may change more than the player's room on a walk. */
  private readonly eventful: readonly Program[];

  constructor(
    private readonly beliefs: Beliefs,
    private readonly turns: Turns,
    readonly chapter: Chapter,
  ) {
    const { model } = beliefs;
    this.walks = model.rooms.map(() => []);
    for (const { op, from, after, mayLose } of chapter.departures) {
      const [to, ...others] = beliefs.valuesOf(after, ROOM);
      if (others.length === 0 && this.inside(after) !== NO_STATE && !mayLose) this.walks[from]!.push({ op, to: to! });
    }
    const isEventful = (op: Op): boolean =>
      usageOf(model)
        .writesOf(op)
        .some((write) => write.kind !== "enter" || model.arrivals[write.room]!.length > 0);
    const eventful = [...new Set(this.walks.flat().map(({ op }) => op))].filter(isEventful);
    this.eventful = [...eventful.map(({ program }) => program), model.eachTurn];
  }

  /** The states in which the player is still in the chapter. */
  inside(belief: Belief): Belief {
    return restricted(belief, ROOM, this.chapter.reachable[ROOM]!);
  }

  isProved(): boolean {
    return this.chapter.departures.every(({ from, after }) => {
      if (after === NO_STATE) return true;
      const lasting = this.lastingPartOf(after);
      const earlier = [from, this.chapter.start];
      const isJoined = (sources: readonly number[], targets: readonly number[]): boolean => {
        for (const room of this.walkFrom(sources, lasting)) if (targets.includes(room)) return true;
        return false;
      };
      const entered = this.beliefs.valuesOf(this.inside(after), ROOM);
      return entered.every((room) => isJoined(earlier, [room]) && isJoined([room], earlier));
    });
  }

  /** The rooms that the lasting facts of a belief keep open, whether or not the player has been in them. */
  openRooms(belief: Belief): ReadonlySet<number> {
    return new Set(this.walkFrom([this.chapter.start], this.lastingPartOf(belief)));
  }

  /** The states after any number of walks that make no progress. It is not known which walks are needed. */
  afterWalking(start: Belief): Belief {
    const { turns } = this;
    const afterAny = (belief: Belief, program: Program): Belief => union(belief, turns.afterPart(program, belief));
    const anywhere = replaced(start, ROOM, this.chapter.reachable[ROOM]!);
    return turns.closure(anywhere, (belief) => this.eventful.reduce(afterAny, belief));
  }

  /** Every state of the chapter that may ever follow those of a belief, as far as its lasting facts tell. */
  private lastingPartOf(belief: Belief): Belief {
    const { beliefs } = this;
    const usage = usageOf(beliefs.model);
    return this.chapter.reachable.map((values, variable) => {
      const now = belief[variable]!;
      if (variable === ROOM || now === values) return values;
      if (usage.onlyRises(variable)) return values & orHigher(now);
      return beliefs.valuesOf(belief, variable).every((value) => usage.isFinal(variable, value)) ? now : values;
    });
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
