import { stringify } from "devalue";
import { GAMES } from "../games/catalogue.ts";
import type { AnyGame, Status } from "../kit/game.ts";
import { type Message, messageText } from "../kit/message.ts";
import { saveVersionOf } from "../kit/save-format.ts";
import { fingerprintOf, isSameContent } from "./fingerprint.ts";
import { jsonFrame } from "./json-frame.ts";
import { type LaunchOptions, type RunMetadata, runIdOf } from "./metadata.ts";
import { type Frame, framesOf } from "./replays/frames.ts";
import { Recording } from "./replays/recording.ts";
import { type Reply, Run } from "./run.ts";
import { type Exchange, readSave, type Save } from "./saves/save-file.ts";
import { faultOf, type Storage, StorageFault } from "./storage/storage.ts";
import { fromNewerVersion, readingFile } from "./storage/stored-file.ts";
import { loadGame } from "./stored-run.ts";

/** What recording needs from a host. */
export interface RecorderDeps {
  /** The time, in ISO 8601. */
  now(): string;
  /** The screen as it would show this view and these messages. */
  captureScreen(run: Run, messages: readonly Message[]): string[];
  /** A game with the same content as a save's, if the host has one at hand. */
  knownGame?(save: Save): AnyGame | undefined;
}

/** An accepted command, with as much of its answer as costs nothing to keep. */
export interface BriefAnswer {
  readonly command: string;
  readonly messages: readonly Message[];
  readonly turn: number;
  readonly status: Status;
}

/** What the player sees of a reply that the run has just given. */
export function frameOf(run: Run, reply: Reply, captureScreen: RecorderDeps["captureScreen"]): Frame {
  const picture = captureScreen(run, reply.messages);
  return { command: reply.command ?? null, json: jsonFrame(run, reply), prose: run.prose(reply), picture };
}

const RECENT_EXCHANGES = 60;

function endingWith(versions: readonly number[], latest: number): number[] {
  return versions.at(-1) === latest ? [...versions] : [...versions, latest];
}

/** A run, and all that a save or a replay of it must hold. It touches no storage. */
export class RecordedRun {
  /** What was said last, oldest first. */
  readonly recent: Exchange[];
  private readonly recording: Recording;
  private readonly saveVersions: readonly number[];
  private content: string | undefined;
  private fingerprint: string | undefined;
  /** How many commands of a save's journal could not be run again, because the rules have changed. */
  stepsLost = 0;

  private constructor(
    private current: Run,
    private readonly origin: Pick<RunMetadata, "launch" | "startedAt" | "rules">,
    private readonly deps: RecorderDeps,
    save?: Save,
  ) {
    const version = saveVersionOf(GAMES[current.game.name].saveFormat);
    this.saveVersions = endingWith(save?.saveVersions ?? [], version);
    this.recent = save?.recent.slice(-RECENT_EXCHANGES) ?? [];
    this.recording = new Recording(save?.chunks);
    // Content that has been migrated is encoded afresh by the next snapshot.
    this.content = save?.saveVersions.at(-1) === version ? save.content : undefined;
    this.fingerprint = save?.metadata.fingerprint;
  }

  static begin(game: AnyGame, seed: string, launch: LaunchOptions, deps: RecorderDeps): RecordedRun {
    const run = new Run(game, seed);
    const recorded = new RecordedRun(run, { launch, startedAt: deps.now(), rules: [game.rules] }, deps);
    recorded.record(run.opening);
    return recorded;
  }

  /** Throws a `StorageFault` that names `place`, if the save is newer or is not valid. */
  static resume(save: Save, place: string, deps: RecorderDeps): RecordedRun {
    const { seed, launch, startedAt, rules } = save.metadata;
    const { game, state } = loadGame(save, place, deps.knownGame?.(save));
    const last = rules.at(-1)!;
    if (last > game.rules) throw fromNewerVersion(place, "save", `rules ${last}, and these are rules ${game.rules}`);
    const run = new Run(game, seed, state);
    const recorded = new RecordedRun(run, { launch, startedAt, rules: endingWith(rules, game.rules) }, deps, save);
    // Only a crash leaves a journal. If the rules have changed since, it is followed for as long as it still fits.
    const firstMisfit = save.journal.findIndex(
      ({ command, turn, status }) =>
        recorded.send(command).refused !== undefined || run.turn !== turn || run.status !== status,
    );
    if (firstMisfit < 0) return recorded;
    const shorter = RecordedRun.resume({ ...save, journal: save.journal.slice(0, firstMisfit) }, place, deps);
    shorter.stepsLost = save.journal.length - firstMisfit;
    return shorter;
  }

  /** For a save from elsewhere. It checks the recording too, which takes too long for every start from a slot. */
  static resumeImported(save: Save, place: string, deps: RecorderDeps): RecordedRun {
    const recorded = RecordedRun.resume(save, place, deps);
    readingFile(place, "save", () => framesOf(save.chunks));
    return recorded;
  }

  /** For a bookmark or an abandoned run. It has no journal, so any damage to it is an error. */
  static resumeFile(storage: Storage, file: string, deps: RecorderDeps): RecordedRun {
    const [text, place] = [storage.read(file), storage.placeOf(file)];
    if (text === undefined) throw new StorageFault(place, "that save is no longer there", "list the saves again");
    const { save, damage } = readSave(text, place);
    if (damage) throw damage;
    return RecordedRun.resume(save, place, deps);
  }

  /** Whether this content, as read today, is what the run is played with. */
  hasContent(content: unknown): boolean {
    if (fingerprintOf(content) === this.metadata().fingerprint) return true;
    const wasMigrated = this.saveVersions.length > 1;
    return wasMigrated && isSameContent(this.run.game.content, content);
  }

  /** Whether this is the same run as `earlier`, played on from there. A damaged recording shows nothing. */
  continues(earlier: RecordedRun): boolean {
    let isLater = false;
    faultOf(() => {
      const [own, other] = [this.commands(), earlier.commands()];
      isLater = other.every((command, index) => command === own[index]);
    });
    return isLater && runIdOf(this.metadata()) === runIdOf(earlier.metadata());
  }

  get run(): Run {
    return this.current;
  }

  get launch(): LaunchOptions {
    return this.origin.launch;
  }

  send(command: string): Reply {
    const reply = this.run.send(command);
    if (reply.refused === undefined) this.record(reply);
    return reply;
  }

  /**
   * Goes on to `run`, which is this run after more commands, without playing them again. That takes a small part of the
   * time, because all but the last get brief frames.
   */
  skipTo(run: Run, answers: readonly BriefAnswer[]): void {
    for (const { command, messages, turn, status } of answers.slice(0, -1)) {
      const json = { turn, status, messages: messages.map(messageText), view: {} };
      this.addFrame({ command, json, prose: messages, picture: [] }, messages);
    }
    this.current = run;
    const last = answers.at(-1);
    if (last) this.record({ command: last.command, messages: last.messages, events: [] });
  }

  /** Records an answer that the host gave, and the game knows nothing of. */
  recordHostReply(reply: Reply): void {
    this.record(reply, true);
  }

  metadata(): RunMetadata {
    const { game, seed, status, turn, view } = this.run;
    this.fingerprint ??= fingerprintOf(game.content);
    const summary = game.summarise(view);
    const now = { status, turn, summary, playedAt: this.deps.now() };
    return { game: game.name, seed, ...this.origin, fingerprint: this.fingerprint, ...now };
  }

  snapshot(): Save {
    this.content ??= stringify(this.run.game.content);
    return {
      metadata: this.metadata(),
      saveVersions: this.saveVersions,
      content: this.content,
      state: this.run.encoded(stringify),
      recent: [...this.recent],
      chunks: this.recording.chunks(),
      journal: [],
    };
  }

  private commands(): (string | null)[] {
    return readingFile("", "save", () => framesOf(this.recording.chunks())).map(({ command }) => command);
  }

  private record(reply: Reply, aside?: true): void {
    this.addFrame({ ...frameOf(this.run, reply, this.deps.captureScreen), aside }, reply.leaving ? [] : reply.messages);
  }

  private addFrame(frame: Frame, messages: readonly Message[]): void {
    this.recording.add(frame);
    if (messages.length > 0) this.recent.push({ command: frame.command, messages: [...messages] });
    if (this.recent.length > RECENT_EXCHANGES) this.recent.shift();
  }
}
