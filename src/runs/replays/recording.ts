// What the player saw after each accepted command. Playback shows this, so it needs no rules at all.
import type { Message } from "../../kit/message.ts";
import type { JsonFrame } from "../json-frame.ts";
import { type Compressed, compress, decompress } from "./compression.ts";
import { applyDelta, type Delta, deltaBetween } from "./delta.ts";

export interface Frame {
  /** Null for the opening. */
  readonly command: string | null;
  readonly json: JsonFrame;
  /** What line play said. */
  readonly prose: readonly Message[];
  /** The rows of the screen, in the form that `ui/replays/photograph.ts` gives. A game that has no screen has none. */
  readonly picture: readonly string[];
  /** The host answered it, as it does a story's `save` and `restore`, so it is not one of the game's commands. */
  readonly aside?: true | undefined;
}

/** A stretch of frames, each as its changes from the last, as packed JSON. */
export type FrameChunk = Compressed;

/** Each reel starts with a whole frame, so short ones pack badly. */
const LEAST_CHUNK_FRAMES = 300;

export class Recording {
  private readonly sealed: FrameChunk[];
  private pending: Delta[] = [];
  private last: Frame | undefined;
  private hasGrown = false;

  constructor(chunks: readonly FrameChunk[] = []) {
    this.sealed = [...chunks];
  }

  /**
   * A short last reel is filled up, so that a run of many brief sittings is no larger than a run of one. Unpacking it
   * waits for the first new frame, so as not to hold up the first screen.
   */
  private reopen(): void {
    try {
      const [deltas] = deltasOf(this.sealed.slice(-1));
      if (!deltas || deltas.length >= LEAST_CHUNK_FRAMES) return;
      this.last = framesFrom(deltas).at(-1);
      this.pending = deltas;
      this.sealed.pop();
    } catch {
      // A reel that makes no sense is no reason to stop play. Playback will report it.
    }
  }

  add(frame: Frame): void {
    if (!this.hasGrown) this.reopen();
    this.hasGrown = true;
    // The copy shares nothing with the game's state, and has no field that JSON would drop.
    const copy = JSON.parse(JSON.stringify(frame)) as Frame;
    this.pending.push(deltaBetween(this.last, copy) ?? {});
    this.last = copy;
  }

  /** Only the latest frames are packed afresh, so a long run costs no more than a short one. */
  chunks(): FrameChunk[] {
    if (this.pending.length === 0) return [...this.sealed];
    const chunk = compress(JSON.stringify(this.pending));
    const chunks = [...this.sealed, chunk];
    if (this.pending.length >= LEAST_CHUNK_FRAMES) {
      this.sealed.push(chunk);
      this.pending = [];
      this.last = undefined;
    }
    return chunks;
  }
}

function deltasOf(chunks: readonly FrameChunk[]): Delta[][] {
  return decompress(chunks).map((json) => JSON.parse(json) as Delta[]);
}

function framesFrom(deltas: readonly Delta[]): Frame[] {
  let frame: unknown;
  return deltas.map((delta) => {
    frame = applyDelta(frame, delta);
    return frame as Frame;
  });
}

export function framesOf(chunks: readonly FrameChunk[]): Frame[] {
  return deltasOf(chunks).flatMap(framesFrom);
}
