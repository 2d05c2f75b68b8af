import { type BookmarkRequest, type Game, isRefusal, type Status } from "../kit/game.ts";
import { hostText } from "../kit/host-texts.ts";
import { say } from "../kit/message.ts";
import { BookmarkCommands } from "./bookmark-commands.ts";
import { type LaunchOptions, runIdOf } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import { recordNameOf, removeAbandonedRecord } from "./records.ts";
import { retireAbandoned, retireEnded } from "./retire-run.ts";
import { commandIn, type Reply, type Run, refusal } from "./run.ts";
import { trimAbandoned } from "./saves/abandoned.ts";
import { BOOKMARK_NAMES, type Bookmark, bookmarksFor } from "./saves/bookmarks.ts";
import type { Exchange, Save } from "./saves/save-file.ts";
import type { Slot } from "./saves/slot.ts";
import { faultOf, type StorageFault } from "./storage/storage.ts";

/**
 * A run as a host plays it, from opening its slot to closing it. Each command is in storage before it is answered.
 * Trouble with storage never stops play: it becomes a notice.
 */
export class GameSession<Event = unknown, View = unknown> {
  /** The first reply to show. For a resumed run, it is a greeting and the answer to `look`. */
  readonly opening: Reply<Event>;
  /** Why the run is not being saved, if it is not. */
  trouble: StorageFault | undefined;
  /** Why the run could not be abandoned, until it is played on. */
  abandonFault: StorageFault | undefined;
  /** The name in storage of its record, once it has ended. */
  recordName: string | undefined;
  private readonly notices: string[] = [];
  private readonly listeners: ((reply: Reply) => void)[] = [];
  /** Set while a command is under way. If it is still set later, the command crashed and the state is not to be kept. */
  private busy = false;
  private closed = false;
  isAbandoned = false;

  constructor(
    private recorded: RecordedRun,
    private readonly slot: Slot,
    private readonly persistence: Persistence,
    readonly resumed: boolean,
    /** Whether it goes back to the screen on which the run ended. It then opens with the last thing said. */
    readonly repeatsEnding = false,
  ) {
    if (repeatsEnding) this.opening = { events: [], messages: this.recent.at(-1)?.messages ?? [] };
    else this.opening = resumed ? this.lookAround("welcome_back") : this.run.opening;
    if (slot.unwritable) this.report(slot.unwritable);
    const commands = this.game.bookmarkIn && !resumed ? this.bookmarkCommands().restoreCommands() : "";
    if (commands) this.tell(hostText(this.game, "new_game", { commands }));
  }

  /** Hosts read this, but send their commands to the session. */
  get run(): Run<Event, View> {
    return this.recorded.run as Run<Event, View>;
  }

  get game(): Game<unknown, Event, View> {
    return this.run.game;
  }

  get view(): View {
    return this.run.view;
  }

  get status(): Status {
    return this.run.status;
  }

  /** What was said last, in this session and before it. */
  get recent(): readonly Exchange[] {
    return this.recorded.recent;
  }

  get slotName(): string {
    return this.slot.name;
  }

  get launch(): LaunchOptions {
    return this.recorded.launch;
  }

  /** Whether the run will be there to go on with after this session. */
  get isKept(): boolean {
    return this.persistence.keeps === "everything" && !this.trouble;
  }

  send(line: string): Reply<Event> {
    this.busy = true;
    const bookmark = this.run.bookmarkIn(line);
    const reply = bookmark ? this.answerBookmark(bookmark, commandIn(line)) : this.play(line);
    this.busy = false;
    for (const listener of this.listeners) listener(reply);
    return reply;
  }

  /** Tells the listener of every later reply, before the host that asked for it. */
  listen(listener: (reply: Reply<Event>) => void): void {
    this.listeners.push(listener as (reply: Reply) => void);
  }

  /** Queues a notice: a message from the program, as opposed to the game. */
  tell(notice: string): void {
    this.notices.push(notice);
  }

  /** The moments that `restore` can go back to, the latest first. */
  bookmarks(): Bookmark[] {
    return bookmarksFor(this.persistence.storage, this.slot.name, this.recorded.metadata());
  }

  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  /** The whole run so far. There is none after a crash in the middle of a command. */
  snapshot(): Save | undefined {
    return this.busy ? undefined : this.recorded.snapshot();
  }

  save(): void {
    if (!this.closed && !this.busy) this.store(() => this.slot.write(this.recorded.snapshot()));
  }

  /** Saves and releases the slot; a host calls it however it exits. A finished run leaves its slot empty. */
  close(): void {
    if (this.closed) return;
    if (this.status === "playing") this.save();
    else if (!this.busy) this.clearAway();
    this.leave();
  }

  /** Gives the run up, and keeps its record and a copy to bring back. If that fails, the run stays open. */
  abandon(): void {
    const { persistence, slot, recorded } = this;
    if (this.status !== "playing") {
      this.close();
      return;
    }
    if (persistence.keeps === "everything") {
      this.abandonFault = faultOf(() => {
        retireAbandoned(persistence, slot.name, recorded);
        slot.empty();
      });
      if (this.abandonFault) return;
      faultOf(() => trimAbandoned(persistence.storage));
      if (this.run.turn > 0) this.recordName = recordNameOf(recorded.metadata());
    }
    this.trouble = undefined;
    this.isAbandoned = true;
    this.leave();
  }

  /** Empties the slot of a finished run. A game with bookmarks keeps its ending as one, in case it is worth undoing. */
  clearAway(): void {
    this.store(() => {
      if (this.game.bookmarkIn) this.slot.writeBookmark(BOOKMARK_NAMES.atTheEnd, this.recorded.snapshot());
      this.slot.empty();
    });
  }

  /** Lets go of the slot and writes nothing more, as when another window has taken the run over. */
  leave(): void {
    this.closed = true;
    this.slot.release();
  }

  private play(line: string): Reply<Event> {
    if (this.persistence.keeps === "nothing") return this.run.send(line);
    const wasPlaying = this.status === "playing";
    const reply = this.recorded.send(line) as Reply<Event>;
    if (reply.refused !== undefined || this.closed) return reply;
    const { turn, status } = this.run;
    this.abandonFault = undefined;
    this.store(() => {
      if (!this.slot.append({ command: reply.command!, turn, status })) this.slot.write(this.recorded.snapshot());
    });
    if (wasPlaying && status !== "playing") this.finishRun();
    return reply;
  }

  private finishRun(): void {
    this.record();
    if (this.game.playsOnAfterEnd) return;
    this.clearAway();
    // After a failure the slot is held, so that closing can try again.
    if (!this.trouble) this.leave();
  }

  private record(): void {
    const { persistence, slot } = this;
    if (persistence.keeps !== "everything") return;
    const keep = (ended: RecordedRun): void => {
      retireEnded(persistence, ended);
      this.recordName = recordNameOf(ended.metadata());
    };
    const fault = faultOf(() => keep(this.recorded));
    if (!fault) return;
    this.report(fault);
    // The ending is copied, because a maze or a story may be played on before its record can be written.
    const ended = RecordedRun.resume(this.recorded.snapshot(), slot.place, persistence);
    slot.keepUntil(() => keep(ended));
  }

  private store(write: () => void): void {
    if (this.persistence.keeps === "everything") this.report(faultOf(write));
  }

  private report(fault: StorageFault | undefined): void {
    const isOver = this.status !== "playing";
    if (fault && !this.trouble) {
      const what = isOver ? "The record of this run could not be kept yet" : "This run is not being saved";
      this.tell(`${what}: ${fault.message} (${fault.place}); ${fault.suggestion}.`);
    }
    if (!fault && this.trouble)
      this.tell(isOver ? "The run's record has now been kept." : "The run is being saved again.");
    this.trouble = fault;
  }

  private lookAround(greeting: "welcome_back" | "restored"): Reply<Event> {
    const { events, messages } = this.run.copy().send("look");
    const { title, words } = this.game.summarise(this.view);
    return {
      events,
      messages: [say(hostText(this.game, greeting, { title, summary: words }), "heading"), ...messages],
    };
  }

  private bookmarkCommands(): BookmarkCommands {
    return new BookmarkCommands(this.persistence, this.slot, this.recorded);
  }

  private answerBookmark(request: BookmarkRequest, command: string): Reply<Event> {
    const outcome = this.bookmarkCommands().answer(request);
    if (isRefusal(outcome)) return refusal(command, outcome.refused);
    const answer = "restored" in outcome ? this.restore(outcome.restored) : { events: [], ...outcome };
    const reply = { command, ...answer };
    this.recorded.recordHostReply(reply);
    return reply;
  }

  /** A bookmark may be from an earlier run. The present run is then abandoned for it. */
  private restore(restored: RecordedRun): Reply<Event> {
    const { persistence, slot, recorded: left } = this;
    const isAnotherRun = runIdOf(left.metadata()) !== runIdOf(restored.metadata());
    if (isAnotherRun && left.run.status === "playing" && left.run.turn > 0) {
      slot.keepUntil(() => retireAbandoned(persistence, slot.name, left));
      if (this.isKept) this.tell(hostText(this.game, "save_of_earlier_run"));
    }
    this.recorded = restored;
    this.store(() => {
      slot.write(restored.snapshot());
      if (!isAnotherRun) return;
      removeAbandonedRecord(persistence.storage, restored.metadata());
      trimAbandoned(persistence.storage);
    });
    return this.lookAround("restored");
  }
}
