import { GameSession } from "./game-session.ts";
import { runIdOf } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import { removeAbandonedRecord } from "./records.ts";
import { retireAbandoned, retireEnded } from "./retire-run.ts";
import type { SaveConflict } from "./save-conflict.ts";
import { keepAbandoned, trimAbandoned } from "./saves/abandoned.ts";
import { NoGoodCopy, type Slot } from "./saves/slot.ts";
import { faultOf } from "./storage/storage.ts";

/** A slot that has been claimed and read, while it is decided whether to resume its run or replace it. */
export class OpenSlot {
  saved: RecordedRun | undefined;
  readonly notices: string[] = [];

  constructor(
    private readonly persistence: Persistence,
    readonly slot: Slot,
    anew: boolean,
  ) {
    try {
      const found = slot.load((save, place) => RecordedRun.resume(save, place, persistence));
      if (found?.notice) this.notices.push(found.notice);
      if (found) this.adopt(found.run);
    } catch (error) {
      if (!(anew && error instanceof NoGoodCopy)) {
        slot.release();
        throw error;
      }
      this.notices.push(`Before this new game: ${error.message}.`);
    }
  }

  resume(): GameSession {
    return this.sessionOf(this.saved!, true);
  }

  /** Starts a new run in place of any that is saved. */
  startNew(run: RecordedRun): GameSession {
    const session = this.replaceWith(run, false);
    if (this.saved) faultOf(() => trimAbandoned(this.persistence.storage));
    return session;
  }

  /** Goes on with a save from outside the slot. `onStored` is called if the slot has taken it. */
  bringIn(run: RecordedRun, onStored?: () => void): GameSession {
    const { storage } = this.persistence;
    const session = this.replaceWith(run, true);
    if (!this.saved) session.save();
    if (!session.isKept) return session;
    faultOf(() => {
      removeAbandonedRecord(storage, run.metadata());
      onStored?.();
      trimAbandoned(storage);
    });
    return session;
  }

  /** Whether the saved run and this are one run, though perhaps at different points. */
  holds(run: RecordedRun): boolean {
    return this.saved !== undefined && runIdOf(this.saved.metadata()) === runIdOf(run.metadata());
  }

  conflict(why: SaveConflict["why"], startAnew: () => GameSession): SaveConflict {
    const stored = (): string | undefined => this.persistence.storage.read(`${this.slot.name}.save`);
    const before = stored();
    return {
      why,
      saved: this.saved!.metadata(),
      place: this.slot.place,
      notices: this.notices,
      isStale: () => stored() !== before,
      resume: () => this.resume(),
      startAnew,
      cancel: () => this.slot.release(),
    };
  }

  /** The saved run stays in the slot until all that is to be kept of it has been written. */
  private replaceWith(run: RecordedRun, resumed: boolean): GameSession {
    const { persistence, slot, saved } = this;
    if (!saved) return this.sessionOf(run, resumed);
    if (!this.holds(run)) slot.keepUntil(() => retireAbandoned(persistence, slot.name, saved));
    // The run itself goes on, so it gets no score. Only the moves that this save lacks are kept.
    else if (!run.continues(saved))
      slot.keepUntil(() => keepAbandoned(persistence.storage, slot.name, saved.snapshot()));
    slot.vacate();
    const session = this.sessionOf(run, resumed);
    session.save();
    return session;
  }

  /** Takes a loaded run as the saved one, unless it has ended. */
  private adopt(recorded: RecordedRun): void {
    if (recorded.stepsLost > 0) {
      this.notices.push(`The rules have changed since a crash, so its last ${recorded.stepsLost} commands are undone.`);
    }
    if (recorded.run.status === "playing") {
      this.saved = recorded;
      return;
    }
    // It ended, and the program was killed, or could not write its record.
    this.notices.push(`Your last run had ended: ${recorded.metadata().summary.words}.`);
    this.slot.keepUntil(() => retireEnded(this.persistence, recorded));
    new GameSession(recorded, this.slot, this.persistence, true).clearAway();
    this.slot.vacate();
  }

  private sessionOf(recorded: RecordedRun, resumed: boolean): GameSession {
    const session = new GameSession(recorded, this.slot, this.persistence, resumed);
    for (const notice of this.notices) session.tell(notice);
    return session;
  }
}
