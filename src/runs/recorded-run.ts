import { parse, stringify } from "devalue";
import { gameOf } from "../games/catalogue.ts";
import type { Game } from "../kit/game.ts";
import type { Message } from "../kit/message.ts";
import { jsonFrame } from "./json-frame.ts";
import { fingerprintOf, type LaunchOptions, type RunMetadata } from "./metadata.ts";
import { Recording } from "./replays/recording.ts";
import { type Reply, Run } from "./run.ts";
import type { Exchange, Save } from "./saves/save-file.ts";
import { distrusting, fromNewerVersion } from "./storage/stored-file.ts";

/** What recording needs from a host. */
export interface RecorderDeps {
  /** The time, in ISO 8601. */
  now(): string;
  /** The screen as it would show this view and these messages. */
  captureScreen(run: Run, messages: readonly Message[]): string[];
}

const RECENT_EXCHANGES = 60;

/** A run, and all that a save or a replay of it must hold. It touches no storage. */
export class RecordedRun {
  /** What was said last, oldest first. */
  readonly recent: Exchange[];
  private readonly recording: Recording;
  private content: string | undefined;
  private fingerprint: string | undefined;
  /** How many commands of a save's journal could not be run again, because the rules have changed. */
  stepsLost = 0;

  private constructor(
    readonly run: Run,
    private readonly origin: Pick<RunMetadata, "launch" | "startedAt" | "rules">,
    private readonly deps: RecorderDeps,
    save?: Save,
  ) {
    this.recent = [...(save?.recent ?? [])];
    this.recording = new Recording(save?.chunks);
    this.content = save?.content;
    this.fingerprint = save?.metadata.fingerprint;
  }

  static begin(
    game: Game<unknown, unknown, unknown>,
    seed: string,
    launch: LaunchOptions,
    deps: RecorderDeps,
  ): RecordedRun {
    const run = new Run(game, seed);
    const recorded = new RecordedRun(run, { launch, startedAt: deps.now(), rules: [game.rules] }, deps);
    recorded.note(run.opening);
    return recorded;
  }

  /** `place` names the save, should it prove to be damaged. */
  static resume(save: Save, place: string, deps: RecorderDeps): RecordedRun {
    return distrusting(place, "save", () => {
      const { game: name, seed, launch, startedAt, rules: earlier } = save.metadata;
      const game = gameOf(name, parse(save.content));
      const last = earlier.at(-1)!;
      if (last > game.rules) throw fromNewerVersion(place, "save", `rules ${last}, and these are rules ${game.rules}`);
      const rules = last === game.rules ? earlier : [...earlier, game.rules];
      const recorded = new RecordedRun(
        new Run(game, seed, parse(save.state)),
        { launch, startedAt, rules },
        deps,
        save,
      );
      const { run } = recorded;
      // Only a crash leaves a journal. If the rules have changed since, it is followed for as long as it still fits.
      const astray = save.journal.findIndex(
        ({ command, turn, status }) =>
          recorded.send(command).refused !== undefined || run.turn !== turn || run.status !== status,
      );
      if (astray >= 0) {
        const shorter = RecordedRun.resume({ ...save, journal: save.journal.slice(0, astray) }, place, deps);
        shorter.stepsLost = save.journal.length - astray;
        return shorter;
      }
      // A state that cannot be shown is found out now, while there is a copy to fall back on.
      game.toJson(run.view);
      game.summarise(run.view);
      return recorded;
    });
  }

  get launch(): LaunchOptions {
    return this.origin.launch;
  }

  send(command: string): Reply {
    const reply = this.run.send(command);
    if (reply.refused === undefined) this.note(reply);
    return reply;
  }

  /** Records an answer that the host gave, and the game knows nothing of. */
  noteAside(reply: Reply): void {
    this.note(reply, true);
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
      content: this.content,
      state: this.run.encoded(stringify),
      recent: [...this.recent],
      chunks: this.recording.chunks(),
      journal: [],
    };
  }

  private note(reply: Reply, aside?: true): void {
    const { run } = this;
    const { command = null, messages } = reply;
    const picture = this.deps.captureScreen(run, messages);
    this.recording.add({ command, json: jsonFrame(run, reply), prose: run.prose(reply), picture, aside });
    if (messages.length > 0 && !reply.leaving) this.recent.push({ command, messages: [...messages] });
    if (this.recent.length > RECENT_EXCHANGES) this.recent.shift();
  }
}
