import { basename } from "node:path";
import { bundled } from "#bundled";
import type { GameName } from "../../kit/game.ts";
import { hostText } from "../../kit/host-texts.ts";
import { oneLine } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import type { GameLoader } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import { hasScreen, playFullScreen } from "../../terminal/full-screen.ts";
import type { LineStyle } from "../../terminal/line-play.ts";
import { exitOnSignals, restoreTerminal } from "../../terminal/terminal-control.ts";
import { GAME_UIS } from "../../ui/catalogue.ts";
import { type Mode, ModeStack } from "../../ui/mode-stack.ts";
import { type HostServices, SessionManager } from "../../ui/sessions/session-manager.ts";
import { EXIT, Failure } from "../failure.ts";
import type { HostFlags } from "./flags.ts";
import { loaderOf } from "./loader.ts";
import { type OutputFlags, startTranscript, writeRecord } from "./outputs.ts";
import { commandToResume } from "./resume-command.ts";
import { settings } from "./settings-file.ts";
import { storedTips } from "./storage.ts";

/** Runs play in a terminal or through pipes, and saves and reports when the program exits. */
export class TerminalHost implements HostServices {
  readonly bundled = bundled;
  readonly settings = settings;
  readonly tips = storedTips();
  private readonly sessions = new SessionManager(this);
  /** The run that `--record` writes. A later run in the same process is not recorded. */
  private recorded: GameSession | undefined;

  constructor(
    readonly persistence: Persistence,
    private readonly flags: HostFlags & OutputFlags,
  ) {
    exitOnSignals();
    process.on("exit", () => this.finish());
  }

  loader(game: GameName): GameLoader {
    return loaderOf(game);
  }

  /** Stories are played by lines, so they start once the full screen has been given back. */
  showProse(_: GameSession, modes: ModeStack): void {
    modes.finish();
  }

  showExit(modes: ModeStack): void {
    modes.finish();
  }

  async play(session: GameSession, prepare?: (session: GameSession) => void): Promise<void> {
    const { transcript, record, json } = this.flags;
    const modes = new ModeStack();
    // Once the manager has the session, any exit from the program saves it.
    this.sessions.session = session;
    prepare?.(session);
    if (transcript !== undefined) startTranscript(session, transcript);
    if (record !== undefined) {
      // A path that cannot be written is found out now, and not after an hour's play.
      writeRecord(session, record);
      this.recorded = session;
    }
    if (!json) await settings.load();
    const style = this.lineStyle(session.game.name);
    if (style) return this.playByLines(session, style);
    this.sessions.show(session, modes);
    return playFullScreen(modes, settings);
  }

  async showMenu(menu: (sessions: SessionManager) => Mode): Promise<void> {
    await settings.load();
    await playFullScreen(new ModeStack(menu(this.sessions)), settings);
    const { session } = this.sessions;
    if (session && !GAME_UIS[session.game.name].screen) await this.playByLines(session, "rich");
  }

  /** Returns undefined if the game is to have the full screen. */
  private lineStyle(game: GameName): LineStyle | undefined {
    const { plain, json, scroll } = this.flags;
    if (json || plain) return json ? "json" : "plain";
    if (GAME_UIS[game].printsMap && (scroll || (process.env.TERM === "dumb" && process.stdin.isTTY))) return "scroll";
    if (!hasScreen()) return "plain";
    return GAME_UIS[game].screen ? undefined : "rich";
  }

  private async playByLines(session: GameSession, style: LineStyle): Promise<void> {
    const { playLines } = await import("../../terminal/line-play.ts");
    session.save();
    await playLines(session, style, settings.current);
  }

  /** Runs in the process's "exit" event, so nothing in it may be asynchronous. */
  private finish(): void {
    restoreTerminal();
    const { session } = this.sessions;
    if (!session) return;
    session.close();
    for (const notice of session.takeNotices()) console.error(oneLine(notice));
    if (session.trouble || session.abandonFault) process.exitCode ||= EXIT.badFile;
    if (process.stdin.isTTY && !this.flags.json) {
      for (const line of this.exitMessages(session)) console.error(oneLine(line));
    }
    try {
      if (this.recorded) writeRecord(this.recorded, this.flags.record!);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      process.exitCode ||= error.exitCode;
    }
  }

  private exitMessages({ recordName, game, slotName, isAbandoned, status, launch, trouble }: GameSession): string[] {
    const { storage } = this.persistence;
    if (status === "playing" && !isAbandoned) {
      if (trouble) return [`Not saved: ${trouble.message} (${trouble.place}). Any earlier save is whole.`];
      return [hostText(game, "exit_saved", { command: commandToResume(storage, slotName, launch) })];
    }
    if (trouble)
      return [`Its record is not written: ${trouble.message} (${trouble.place}). The next start tries again.`];
    const undo = isAbandoned ? ["To bring it back: undercroft recover"] : [];
    if (!recordName) return undo;
    const account = game.account ? [`An account of the run: ${storage.placeOf(`${recordName}.txt`)}`] : [];
    return [
      ...account,
      hostText(game, "exit_watch", { command: `undercroft replay ${basename(recordName)}.replay` }),
      ...undo,
    ];
  }
}
