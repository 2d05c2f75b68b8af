// Tries every step from every state that can be won. If it finishes, it has met every dead end that there is.
import type { Operator } from "../../rules/operators.ts";
import type { Judge, Judges } from "../judge.ts";
import { isOver, type State } from "../model/model.ts";
import { followed, type Path, pathFrom, stepsOf, translated } from "../model/paths.ts";
import { StateSet } from "../model/state-set.ts";
import { suppliesOf, type Trail, trailAfter, trailFrom } from "../search/explore.ts";
import { retrace } from "../search/retrace.ts";
import type { Leap } from "../search/state-space.ts";
import type { Findings } from "./findings.ts";

/**
 * Sweeps the states of one judge's model, nearest first, for steps that lose even if no meter drains. Over the real
 * model it also shows which of those the meters let a player come to. There a state is skipped if another has more of
 * every supply, since that one can make all the same mistakes.
 */
export class Sweep {
  /** The operators that it found fatal, but in no way that the real story was shown to allow. */
  readonly unconfirmed = new Set<Operator>();
  private readonly seen: StateSet;
  /** Each trail comes with the state of the real story at which it starts. */
  private readonly waiting: (readonly [Trail, State])[];
  private next = 0;

  constructor(
    private readonly judges: Judges,
    private readonly over: Judge,
    starts: readonly State[],
    private readonly findings: Findings,
  ) {
    const { model, budget } = over.machine;
    this.seen = new StateSet(model, budget, over === judges.undrained ? [] : suppliesOf(model));
    this.waiting = starts.map((start) => [trailFrom(over.space, this.fromReal(start)), start]);
  }

  /** If the budget stops it, another call goes on from the state that it was trying. */
  run(isDone: () => boolean): void {
    for (; this.next < this.waiting.length && !isDone(); this.next++) {
      const [from, start] = this.waiting[this.next]!;
      this.over.space.eachLeap(from.state, "careless", (leap) => this.visit(from, leap, start));
    }
  }

  private visit(from: Trail, leap: Leap, start: State): boolean {
    const { undrained } = this.judges;
    const trail = trailAfter(this.over.space, from, leap);
    const after = this.toUndrained(leap.after);
    if (undrained.search.canWin(after)) {
      if (!isOver(leap.after) && this.seen.add(trail.state)) this.waiting.push([trail, start]);
      return true;
    }
    const [step] = translated(undrained.machine.model, [leap]);
    const path = (): Path | undefined => this.realPath(trail, start);
    if (step && !this.findings.add({ judge: undrained, before: this.toUndrained(leap.before), step, after, path }))
      this.unconfirmed.add(leap.op.operator);
    return false;
  }

  private realPath(trail: Trail, start: State): Path | undefined {
    const { machine } = this.judges.real;
    const path = retrace(this.over.space, pathFrom(this.fromReal(start)), trail);
    return path && followed(machine, pathFrom(start), translated(machine.model, stepsOf(path)));
  }

  private fromReal(state: State): State {
    return this.over === this.judges.real ? state : this.judges.undrain(state);
  }

  private toUndrained(state: State): State {
    return this.over === this.judges.real ? this.judges.undrain(state) : state;
  }
}
