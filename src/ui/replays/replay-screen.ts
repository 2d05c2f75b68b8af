import { say } from "../../kit/message.ts";
import type { Replay } from "../../runs/replays/replay-file.ts";
import { hints, type Line, lineWidth, messageLines, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Key } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { capturedLine } from "./capture-screen.ts";
import { KEYS_TO_STOP_WATCHING, PLAYBACK_KEYS, Playback } from "./playback.ts";

const WIDEST_PROSE = 88;

/** What Space does in each state. */
const TOGGLE_NAMES = { playing: "pause", paused: "play", over: "again" } as const;

/** Plays back what the player saw, in a terminal. */
export class ReplayScreen implements Mode {
  private readonly playback: Playback;

  constructor(replay: Replay) {
    this.playback = new Playback(replay);
  }

  get wakesIn(): number | undefined {
    return this.playback.nextFrameIn;
  }

  wake(): void {
    this.playback.advance();
  }

  press(key: Key, modes: ModeStack): void {
    if (KEYS_TO_STOP_WATCHING.includes(key)) modes.finish();
    else PLAYBACK_KEYS.get(key)?.(this.playback);
  }

  draw(surface: Surface): void {
    const { picture } = this.playback.frame;
    const rows = surface.height - 1;
    const lines = picture.length > 0 ? picture.map(capturedLine).slice(0, rows) : this.prose(surface.width, rows);
    for (const [y, line] of lines.entries()) surface.write(0, y, line);
    this.drawControls(surface, picture.length > 0 ? lines.length : rows);
  }

  /** The last screenful of text, for a game that has no screen to capture. */
  private prose(width: number, rows: number): Line[] {
    const messages = this.playback
      .latestFrames(rows)
      .flatMap(({ command, prose }) => [
        ...(command === null ? [] : [say(""), say(`> ${command}`, "heading")]),
        ...prose,
      ]);
    return messageLines(messages, Math.min(width - 1, WIDEST_PROSE)).slice(-rows);
  }

  private drawControls(surface: Surface, y: number): void {
    const { at, last, state, speed, frame } = this.playback;
    const status = state === "over" ? "The end" : `${state === "paused" ? "Paused " : ""}x${speed}`;
    const keys = hints(`[Space] ${TOGGLE_NAMES[state]}  [←→] step  [↑↓] speed  [q] quit`);
    const where = [span(`${at}/${last} `, "dim"), span(status, "accent", true), span(`  ${frame.command ?? ""}`)];
    const keysAt = surface.width - lineWidth(keys) - 1;
    surface.fill({ x: 0, y, width: surface.width, height: 1 }, "panel");
    surface.write(1, y, where, (keysAt > 20 ? keysAt : surface.width) - 2);
    if (keysAt > 20) surface.write(keysAt, y, keys);
  }
}
