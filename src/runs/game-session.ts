import { listed, quoted } from "../kit/english.ts";
import type { BookmarkRequest, Game, Status } from "../kit/game.ts";
import { say } from "../kit/message.ts";
import { fileSafe, type LaunchOptions } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import { keepRecord } from "./records.ts";
import { commandIn, type Reply, type Run, refusal } from "./run.ts";
import type { Exchange, Save } from "./saves/save-file.ts";
import type { Slot } from "./saves/slot.ts";
import { faultOf, StorageFault } from "./storage/storage.ts";

const BOOKMARKS = { unnamed: "saved", atTheEnd: "ending" } as const;

/**
 * A run as a host plays it, from opening its slot to closing it. Each command is in storage before it is answered.
 * Trouble with storage never stops play: it becomes a notice.
 */
export class GameSession<Event = unknown, View = unknown> {
  /** The first reply to show. For a resumed run, it is a greeting and the answer to `look`. */
  readonly opening: Reply<Event>;
  /** Why the run is not being saved, if it is not. */
  trouble: StorageFault | undefined;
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
  ) {
    this.opening = resumed ? this.lookAround("Welcome back") : this.run.opening;
    if (slot.unwritable) this.report(slot.unwritable);
    const names = this.game.bookmarkIn && !resumed ? this.bookmarks() : [];
    if (names.length > 0) this.tell(`This is a new game. To go back to an earlier one: ${restoreCommands(names)}.`);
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

  /** Gives the run up for good. Its replay and its score are kept. */
  abandon(): void {
    this.isAbandoned = true;
    if (this.status === "playing" && this.run.turn > 0) this.record();
    this.store(() => this.slot.empty());
    this.leave();
  }

  /** Empties the slot of a finished run. A game with bookmarks keeps its ending as one, in case it is worth undoing. */
  clearAway(): void {
    this.store(() => {
      if (this.game.bookmarkIn) this.slot.writeBookmark(BOOKMARKS.atTheEnd, this.recorded.snapshot());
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
    this.leave();
  }

  private record(): void {
    if (this.persistence.keeps !== "everything") return;
    const fault = faultOf(() => {
      this.recordName = keepRecord(this.persistence, this.recorded);
    });
    if (fault) this.tell(`The record of this run could not be kept: ${fault.message} (${fault.place}).`);
  }

  private store(write: () => void): void {
    if (this.persistence.keeps === "everything") this.report(faultOf(write));
  }

  private report(fault: StorageFault | undefined): void {
    if (fault && !this.trouble) {
      this.tell(`This run is not being saved: ${fault.message} (${fault.place}); ${fault.suggestion}.`);
    }
    if (!fault && this.trouble) this.tell("The run is being saved again.");
    this.trouble = fault;
  }

  private lookAround(greeting: string): Reply<Event> {
    const { events, messages } = this.run.copy().send("look");
    const { title, words } = this.game.summarise(this.view);
    return { events, messages: [say(`${greeting} to ${title}: ${words}.`, "heading"), ...messages] };
  }

  private bookmarks(): string[] {
    let names: string[] = [];
    faultOf(() => {
      names = this.slot.bookmarks();
    });
    return names;
  }

  private answerBookmark({ action, name: typed }: BookmarkRequest, command: string): Reply<Event> {
    const name = fileSafe(typed) || BOOKMARKS.unnamed;
    try {
      const reply = { command, ...(action === "save" ? this.saveBookmark(name) : this.restoreBookmark(name, command)) };
      if (reply.refused === undefined) this.recorded.recordHostReply(reply);
      return reply;
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      return refusal(command, `I could not ${action} that: ${error.message} (${error.place}); ${error.suggestion}.`);
    }
  }

  private saveBookmark(name: string): Reply<Event> {
    this.slot.writeBookmark(name, this.recorded.snapshot());
    const until = this.persistence.keeps === "everything" ? "" : ", until this game is closed";
    return { events: [], messages: [say(`Saved. ${restoreCommands([name])} comes back here${until}.`, "good")] };
  }

  private restoreBookmark(name: string, command: string): Reply<Event> {
    const restored = this.slot.readBookmark(name, (save, place) => RecordedRun.resume(save, place, this.persistence));
    if (restored?.run.game.name !== this.game.name) {
      const names = this.bookmarks();
      const suggestion = names.length > 0 ? `Try ${restoreCommands(names)}.` : '"save" keeps a moment to come back to.';
      return refusal(
        command,
        `Nothing has been saved${name === BOOKMARKS.unnamed ? "" : ` as ${quoted(name)}`}. ${suggestion}`,
      );
    }
    this.recorded = restored;
    this.store(() => this.slot.write(restored.snapshot()));
    return this.lookAround("Restored");
  }
}

function restoreCommands(names: readonly string[]): string {
  return listed(
    names.map((name) => (name === BOOKMARKS.unnamed ? '"restore"' : `"restore ${name}"`)),
    "or",
  );
}
