// What the player saw after each accepted command. Playback shows this, so it needs no rules at all.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Message } from "../../kit/message.ts";
import type { JsonFrame } from "../json-frame.ts";
import { applyDelta, type Delta, deltaBetween } from "./delta.ts";

export interface Frame {
  /** Null for the opening. */
  readonly command: string | null;
  readonly json: JsonFrame;
  /** What line play said. */
  readonly prose: readonly Message[];
  /** The rows of the screen, in the form that `ui/photograph.ts` gives. A game that has no screen has none. */
  readonly picture: readonly string[];
}

/** A stretch of frames, each as its changes from the last: their length as JSON, and that JSON deflated, in base 64. */
export type Reel = readonly [length: number, data: string];

/** Limits what a small file can be made to unpack into. A winning dungeon run takes about a hundredth of this. */
const MOST_UNPACKED = 256 * 1024 * 1024;

/** Each reel starts with a whole frame, so short ones pack badly. */
const LEAST_REEL_FRAMES = 100;

export class Recording {
  private readonly sealed: Reel[];
  private pending: Delta[] = [];
  private last: Frame | undefined;

  constructor(reels: readonly Reel[] = []) {
    this.sealed = [...reels];
  }

  add(frame: Frame): void {
    // The copy shares nothing with the game's state, and has no field that JSON would drop.
    const copy = JSON.parse(JSON.stringify(frame)) as Frame;
    this.pending.push(deltaBetween(this.last, copy) ?? {});
    this.last = copy;
  }

  /** Only the latest frames are packed afresh, so a long run costs no more than a short one. */
  reels(): Reel[] {
    if (this.pending.length === 0) return [...this.sealed];
    const bytes = strToU8(JSON.stringify(this.pending));
    const reel: Reel = [bytes.length, btoa(strFromU8(deflateSync(bytes), true))];
    const reels = [...this.sealed, reel];
    if (this.pending.length >= LEAST_REEL_FRAMES) {
      this.sealed.push(reel);
      this.pending = [];
      this.last = undefined;
    }
    return reels;
  }
}

export function framesOf(reels: readonly Reel[]): Frame[] {
  let room = MOST_UNPACKED;
  return reels.flatMap(([length, data]) => {
    room -= length;
    if (!(length >= 0 && room >= 0)) throw new RangeError(`it unpacks to over ${MOST_UNPACKED >> 20} MB`);
    const bytes = inflateSync(strToU8(atob(data), true), { out: new Uint8Array(length) });
    let frame: unknown;
    return (JSON.parse(strFromU8(bytes)) as Delta[]).map((delta) => {
      frame = applyDelta(frame, delta);
      return frame as Frame;
    });
  });
}
