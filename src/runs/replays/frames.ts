// What the player saw after each accepted command. Playback shows these frames, so it needs no rules at all.
import * as v from "valibot";
import { type Compressed, checkInflatedSize, compressedSchema, decompress } from "../../kit/compression.ts";
import { applyDelta, type Delta } from "../../kit/delta.ts";
import { type Message, TONES } from "../../kit/message.ts";
import { sum } from "../../kit/numbers.ts";
import { decoded, InvalidData, measureJson, OverLimit, validated } from "../../kit/stored-data.ts";
import { list } from "../../kit/stored-schema.ts";
import type { JsonFrame } from "../json-frame.ts";

export interface Frame {
  /** Null for the opening. */
  readonly command: string | null;
  readonly json: JsonFrame;
  /** What line play said. */
  readonly prose: readonly Message[];
  /** The rows of the screen, as `captureScreen` gives them. A game that has no screen has none. */
  readonly picture: readonly string[];
  /** The host answered it, as it does a story's `save` and `restore`, so it is not one of the game's commands. */
  readonly aside?: true | undefined;
}

/** A frame that has only the game's words: an empty view, no picture and no more prose than its messages. */
export function isBrief({ json }: Frame): boolean {
  return Object.keys(json.view ?? {}).length === 0;
}

/** A stretch of frames as compressed JSON: the first whole, and each other as its changes from the one before. */
export type FrameChunk = Compressed;

const MOST_FRAMES = 500_000;
const MOST_CHUNKS = 10_000;
const MOST_SCREEN_ROWS = 200;
/** An estimate of the memory that all the frames take once their changes are applied, and of the text they print. */
const MOST_EXPANDED_BYTES = 512 * 1024 * 1024;
const BYTES_PER_PARSED_VALUE = 32;
const BYTES_PER_MESSAGE = 100;

export const chunksSchema = list(compressedSchema, MOST_CHUNKS);

export const messageSchema = v.object({
  text: v.string(),
  tone: v.picklist(TONES),
  times: v.exactOptional(v.number()),
});

export const frameSchema = v.object({
  command: v.nullable(v.string()),
  // The rest of JSON play's answer is only printed or compared, and may gain fields.
  json: v.object({ turn: v.number(), messages: v.array(v.string()) }),
  prose: v.array(messageSchema),
  picture: list(v.string(), MOST_SCREEN_ROWS),
  aside: v.exactOptional(v.literal(true)),
});

/** Turns chunks into frames. One change of a few bytes can copy a large frame, so it keeps count of what they cost. */
export class FrameReader {
  private frames = 0;
  private bytes = 0;

  read(chunk: FrameChunk): { readonly deltas: Delta[]; readonly frames: Frame[] } {
    const json = decompress(chunk);
    this.spend(json.length + measureJson("frames", json) * BYTES_PER_PARSED_VALUE);
    const deltas: unknown = decoded("frames", () => JSON.parse(json));
    if (!Array.isArray(deltas)) throw new InvalidData("frames are not a list");
    this.frames += deltas.length;
    if (this.frames > MOST_FRAMES) throw new OverLimit(`it has over ${MOST_FRAMES.toLocaleString("en")} frames`);
    const frames: Frame[] = [];
    for (const delta of deltas) frames.push(this.next(frames.at(-1), delta));
    return { deltas, frames };
  }

  private next(before: Frame | undefined, delta: unknown): Frame {
    const frame = applyDelta(before, delta, this.spend) as Frame;
    const { command, json, prose } = validated("frame", frameSchema, frame);
    // Words that a frame shares with the one before are still checked and printed again.
    const texts = [command ?? "", ...json.messages, ...prose.map(({ text }) => text)];
    this.spend(sum(texts.map((text) => BYTES_PER_MESSAGE + text.length)));
    return frame;
  }

  private readonly spend = (bytes: number): void => {
    this.bytes += bytes;
    if (this.bytes > MOST_EXPANDED_BYTES) {
      throw new OverLimit(`its frames would expand to over ${MOST_EXPANDED_BYTES >> 20} MB`);
    }
  };
}

export function framesOf(chunks: readonly FrameChunk[]): Frame[] {
  checkInflatedSize(sum(chunks.map(([length]) => length)));
  const reader = new FrameReader();
  const frames = chunks.flatMap((chunk) => reader.read(chunk).frames);
  if (frames.length === 0) throw new InvalidData("there are no frames");
  return frames;
}
