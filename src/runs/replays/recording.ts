// Adding frames to a run's recording, and keeping them as compressed chunks.

import { compress } from "../../kit/compression.ts";
import { type Delta, deltaBetween } from "../../kit/delta.ts";
import { InvalidData, OverLimit } from "../../kit/stored-data.ts";
import { type Frame, type FrameChunk, FrameReader } from "./frames.ts";

/** Each chunk starts with a whole frame, so short ones compress badly. */
const LEAST_CHUNK_FRAMES = 300;
/** The last chunk is read whole before a frame is added to a stored recording, so none may be very long. */
const MOST_CHUNK_FRAMES = 3000;

export class Recording {
  private readonly finished: FrameChunk[];
  private pending: Delta[] = [];
  private last: Frame | undefined;
  private hasGrown = false;

  constructor(chunks: readonly FrameChunk[] = []) {
    this.finished = [...chunks];
  }

  /**
   * Takes back a short last chunk to fill it up, so that a run of many brief sessions is no larger than a run of one.
   * This waits for the first new frame, so as not to hold up the first screen.
   */
  private reopenLastChunk(): void {
    const chunk = this.finished.at(-1);
    if (!chunk) return;
    try {
      const { deltas, frames } = new FrameReader().read(chunk);
      if (deltas.length >= LEAST_CHUNK_FRAMES) return;
      this.last = frames.at(-1);
      this.pending = deltas;
      this.finished.pop();
    } catch (error) {
      // A bad chunk is no reason to stop play. It is kept as it is, and playback will report it.
      if (!(error instanceof InvalidData || error instanceof OverLimit)) throw error;
    }
  }

  add(frame: Frame): void {
    if (!this.hasGrown) this.reopenLastChunk();
    this.hasGrown = true;
    // The copy shares nothing with the game's state, and has no field that JSON would drop.
    const copy = JSON.parse(JSON.stringify(frame)) as Frame;
    this.pending.push(deltaBetween(this.last, copy) ?? {});
    this.last = copy;
    if (this.pending.length >= MOST_CHUNK_FRAMES) this.chunks();
  }

  /** Only the latest frames are compressed afresh, so a long run costs no more than a short one. */
  chunks(): FrameChunk[] {
    if (this.pending.length === 0) return [...this.finished];
    const chunk = compress(JSON.stringify(this.pending));
    const chunks = [...this.finished, chunk];
    if (this.pending.length >= LEAST_CHUNK_FRAMES) {
      this.finished.push(chunk);
      this.pending = [];
      this.last = undefined;
    }
    return chunks;
  }
}
