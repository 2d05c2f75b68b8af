import { say } from "../../kit/message.ts";
import { clamp } from "../../kit/numbers.ts";
import type { Replay } from "../../runs/replays/replay-file.ts";
import { hints, type Line, lineWidth, messageLines, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Key } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { capturedLine } from "./capture-screen.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16] as const;
/** In milliseconds, at the usual speed: how long a frame stays up, and how much longer for each character to read. */
const FRAME_TIME = { frame: 150, character: 12, most: 6000 } as const;
const FRAMES_A_PAGE = 50;
const WIDEST_PROSE = 88;

const STEPS: Readonly<Record<Key, number>> = {
  Right: 1,
  l: 1,
  ".": 1,
  Left: -1,
  h: -1,
  ",": -1,
  PageDown: FRAMES_A_PAGE,
  PageUp: -FRAMES_A_PAGE,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};
const SPEED_CHANGES: Readonly<Record<Key, number>> = { Up: 1, "+": 1, "=": 1, Down: -1, "-": -1 };

/** Plays back what the player saw. It runs no rules. */
export class ReplayScreen implements Mode {
  private at = 0;
  private paused = false;
  private speed = SPEEDS.indexOf(1);

  constructor(private readonly replay: Replay) {}

  private get last(): number {
    return this.replay.frames.length - 1;
  }

  get wakesIn(): number | undefined {
    if (this.paused || this.at === this.last) return undefined;
    const characters = this.replay.frames[this.at]!.json.messages.join().length;
    return Math.min(FRAME_TIME.most, FRAME_TIME.frame + characters * FRAME_TIME.character) / SPEEDS[this.speed]!;
  }

  wake(): void {
    this.at = Math.min(this.last, this.at + 1);
  }

  press(key: Key, modes: ModeStack): void {
    const step = STEPS[key];
    if (step !== undefined) {
      this.at = clamp(this.at + step, 0, this.last);
      this.paused = true;
    } else if (key === " " || key === "Enter" || key === "p") {
      this.paused = !this.paused && this.at < this.last;
      if (this.at === this.last) this.at = 0;
    } else if (key === "q" || key === "Q" || key === "Escape") modes.finish();
    else this.speed = clamp(this.speed + (SPEED_CHANGES[key] ?? 0), 0, SPEEDS.length - 1);
  }

  draw(surface: Surface): void {
    const { picture } = this.replay.frames[this.at]!;
    const rows = surface.height - 1;
    const lines = picture.length > 0 ? picture.map(capturedLine).slice(0, rows) : this.prose(surface.width, rows);
    for (const [y, line] of lines.entries()) surface.write(0, y, line);
    this.drawControls(surface, picture.length > 0 ? lines.length : rows);
  }

  /** The last screenful of text, for a game that has no screen to capture. */
  private prose(width: number, rows: number): Line[] {
    const messages = this.replay.frames
      .slice(Math.max(0, this.at - rows), this.at + 1)
      .flatMap(({ command, prose }) => [
        ...(command === null ? [] : [say(""), say(`> ${command}`, "heading")]),
        ...prose,
      ]);
    return messageLines(messages, Math.min(width - 1, WIDEST_PROSE)).slice(-rows);
  }

  private drawControls(surface: Surface, y: number): void {
    const isOver = this.at === this.last;
    const state = isOver ? "The end" : `${this.paused ? "Paused " : ""}x${SPEEDS[this.speed]}`;
    const keys = hints(`[Space] ${isOver ? "again" : this.paused ? "play" : "pause"}  [←→] step  [↑↓] speed  [q] quit`);
    const command = this.replay.frames[this.at]!.command ?? "";
    const where = [span(`${this.at}/${this.last} `, "dim"), span(state, "accent", true), span(`  ${command}`)];
    const keysAt = surface.width - lineWidth(keys) - 1;
    surface.fill({ x: 0, y, width: surface.width, height: 1 }, "panel");
    surface.write(1, y, where, (keysAt > 20 ? keysAt : surface.width) - 2);
    if (keysAt > 20) surface.write(keysAt, y, keys);
  }
}
