import { clamp } from "../../kit/numbers.ts";
import type { Frame } from "../../runs/replays/frames.ts";
import type { Replay } from "../../runs/replays/replay-file.ts";
import type { Key } from "../keys/keys.ts";
import { WholeFrames } from "./whole-frames.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16] as const;
/** In milliseconds, at the usual speed: how long a frame stays up, and how much longer for each character to read. */
const FRAME_TIME = { frame: 150, character: 12, most: 6000 } as const;
const FRAMES_A_PAGE = 50;

/** Where a replay has got to, and how fast it is going. Each host draws it and keeps its time. */
export class Playback {
  /** The index of the frame on show. */
  at = 0;
  private paused = false;
  private speedIndex = SPEEDS.indexOf(1);

  private readonly frames: WholeFrames;

  constructor(private readonly replay: Replay) {
    this.frames = new WholeFrames(replay);
  }

  get frame(): Frame {
    return this.frames.at(this.at);
  }

  get last(): number {
    return this.replay.frames.length - 1;
  }

  get speed(): number {
    return SPEEDS[this.speedIndex]!;
  }

  get state(): "playing" | "paused" | "over" {
    if (this.at === this.last) return "over";
    return this.paused ? "paused" : "playing";
  }

  /** The milliseconds after which the host should call `advance`, while it is playing. */
  get nextFrameIn(): number | undefined {
    if (this.state !== "playing") return undefined;
    const characters = this.frame.json.messages.join().length;
    return Math.min(FRAME_TIME.most, FRAME_TIME.frame + characters * FRAME_TIME.character) / this.speed;
  }

  /** The frames that lead up to the one on show, for a game that is prose. */
  latestFrames(count: number): readonly Frame[] {
    const first = Math.max(0, this.at - count);
    return Array.from({ length: this.at + 1 - first }, (_, offset) => this.frames.at(first + offset));
  }

  advance(): void {
    this.at = Math.min(this.last, this.at + 1);
  }

  /** Moves by a number of frames, and pauses. */
  step(by: number): void {
    this.at = clamp(this.at + by, 0, this.last);
    this.paused = true;
  }

  /** Pauses, plays on, or at the end begins again. */
  toggle(): void {
    this.paused = this.state === "playing";
    if (this.state === "over") this.at = 0;
  }

  changeSpeed(by: number): void {
    this.speedIndex = clamp(this.speedIndex + by, 0, SPEEDS.length - 1);
  }
}

type Control = (playback: Playback) => void;

function bind(keys: readonly Key[], control: Control): [Key, Control][] {
  return keys.map((key) => [key, control]);
}

export const PLAYBACK_KEYS: ReadonlyMap<Key, Control> = new Map([
  ...bind([" ", "Enter", "p"], (playback) => playback.toggle()),
  ...bind(["Right", "l", "."], (playback) => playback.step(1)),
  ...bind(["Left", "h", ","], (playback) => playback.step(-1)),
  ...bind(["PageDown"], (playback) => playback.step(FRAMES_A_PAGE)),
  ...bind(["PageUp"], (playback) => playback.step(-FRAMES_A_PAGE)),
  ...bind(["End"], (playback) => playback.step(playback.last)),
  ...bind(["Home"], (playback) => playback.step(-playback.last)),
  ...bind(["Up", "+", "="], (playback) => playback.changeSpeed(1)),
  ...bind(["Down", "-"], (playback) => playback.changeSpeed(-1)),
]);

export const KEYS_TO_STOP_WATCHING: readonly Key[] = ["q", "Q", "Escape"];
