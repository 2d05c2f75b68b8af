import { basename } from "node:path";
import { stock } from "#bundled";
import type { GameName } from "../../kit/game.ts";
import { oneLine } from "../../kit/text.ts";
import type { Supplier } from "../../runs/seating.ts";
import type { Shelf } from "../../runs/shelf.ts";
import type { Sitting } from "../../runs/sitting.ts";
import { hasScreen, playFullScreen } from "../../terminal/full-screen.ts";
import type { LineStyle } from "../../terminal/line-play.ts";
import { exitOnSignals, restoreTerminal } from "../../terminal/terminal-lease.ts";
import { isAllProse, Lobby, type Venue } from "../../ui/lobby/lobby.ts";
import { type Mode, Stage } from "../../ui/stage.ts";
import { SUPPLIERS } from "../content/suppliers.ts";
import { EXIT, Failure } from "../failure.ts";
import { keepTranscript, type OutputFlags, writeRecord } from "./outputs.ts";
import { commandToResume } from "./resuming.ts";
import { settings } from "./settings-file.ts";
import { storedTips } from "./storage.ts";

export interface HostFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly scroll?: boolean;
}

/** Play in a terminal or through pipes, from the first screen to the last word. */
export class TerminalVenue implements Venue {
  readonly stock = stock;
  readonly settings = settings;
  readonly tips = storedTips();
  private readonly lobby = new Lobby(this);
  /** The run that `--record` is about. A later one in the same program is not. */
  private recorded: Sitting | undefined;

  constructor(
    readonly shelf: Shelf,
    private readonly flags: HostFlags & OutputFlags,
  ) {
    exitOnSignals();
    process.on("exit", () => this.finish());
  }

  supplier(game: GameName): Supplier {
    return SUPPLIERS[game];
  }

  /** Stories are played by lines, so they start once the full screen has been given back. */
  showProse(_: Sitting, stage: Stage): void {
    stage.finish();
  }

  showExit(stage: Stage): void {
    stage.finish();
  }

  async play(sitting: Sitting, prepare?: (sitting: Sitting) => void): Promise<void> {
    const { transcript, record, json } = this.flags;
    const stage = new Stage();
    // From here on, any way out saves it.
    this.lobby.sitting = sitting;
    prepare?.(sitting);
    if (transcript !== undefined) keepTranscript(sitting, transcript);
    if (record !== undefined) {
      // A path that cannot be written is found out now, and not after an hour's play.
      writeRecord(sitting, record);
      this.recorded = sitting;
    }
    if (!json) await settings.load();
    const style = this.lineStyle(sitting.game.name);
    if (style) return this.playByLines(sitting, style);
    this.lobby.show(sitting, stage);
    return playFullScreen(stage, settings);
  }

  async showMenu(menu: (lobby: Lobby) => Mode): Promise<void> {
    await settings.load();
    await playFullScreen(new Stage(menu(this.lobby)), settings);
    const { sitting } = this.lobby;
    if (sitting && isAllProse(sitting.game.name)) await this.playByLines(sitting, "rich");
  }

  /** Gives nothing if the game is to have the full screen. */
  private lineStyle(game: GameName): LineStyle | undefined {
    const { plain, json, scroll } = this.flags;
    if (json || plain) return json ? "json" : "plain";
    if (game === "maze" && (scroll || (process.env.TERM === "dumb" && process.stdin.isTTY))) return "scroll";
    if (!hasScreen()) return "plain";
    return isAllProse(game) ? "rich" : undefined;
  }

  private async playByLines(sitting: Sitting, style: LineStyle): Promise<void> {
    const { playLines } = await import("../../terminal/line-play.ts");
    sitting.save();
    await playLines(sitting, style, settings.current);
  }

  /** Every way out of the program comes through here, so nothing in it may wait. */
  private finish(): void {
    restoreTerminal();
    const { sitting } = this.lobby;
    if (!sitting) return;
    sitting.close();
    for (const notice of sitting.takeNotices()) console.error(oneLine(notice));
    if (sitting.trouble) process.exitCode ||= EXIT.badFile;
    if (process.stdin.isTTY && !this.flags.json) {
      for (const line of this.farewell(sitting)) console.error(oneLine(line));
    }
    try {
      if (this.recorded) writeRecord(this.recorded, this.flags.record!);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      process.exitCode ||= error.exitCode;
    }
  }

  private farewell({ recordName, game, slotName, isAbandoned, status, wishes, trouble }: Sitting): string[] {
    const { storage } = this.shelf;
    if (status === "playing" && !isAbandoned) {
      if (trouble) return [`Not saved: ${trouble.message} (${trouble.place}). Any earlier save is whole.`];
      return [`Saved. To go on: ${commandToResume(storage, slotName, wishes)}`];
    }
    if (!recordName) return [];
    const account = game.account ? [`An account of the run: ${storage.placeOf(`${recordName}.txt`)}`] : [];
    return [...account, `To watch it: undercroft replay ${basename(recordName)}.replay`];
  }
}
