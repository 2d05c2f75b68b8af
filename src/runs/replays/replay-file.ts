// A replay is a save without its state: `about`, `content` (packed here) and `frames`. Only verifying uses the content.
import * as v from "valibot";
import { TONES } from "../../kit/message.ts";
import { type RunMetadata, readMetadata, storedMetadata } from "../metadata.ts";
import type { Save } from "../saves/save-file.ts";
import { tagged, writeLog } from "../storage/checksummed-log.ts";
import { damageTo, distrusting, openLog, VERSIONS } from "../storage/stored-file.ts";
import { type Compressed, compress, decompress } from "./compression.ts";
import { type Frame, type FrameChunk, framesOf } from "./recording.ts";

export interface Replay {
  readonly metadata: RunMetadata;
  readonly content: string;
  /** The opening, and one for each accepted command. */
  readonly frames: readonly Frame[];
}

export function writeReplay({ metadata, content, chunks }: Save): string {
  // The paths of the player's own files are no business of whoever watches.
  const launch = { sources: {}, options: {} };
  return writeLog("replay", VERSIONS.replay, [
    ["about", JSON.stringify(storedMetadata({ ...metadata, launch }))],
    ["content", JSON.stringify(compress(content))],
    ["frames", JSON.stringify(chunks)],
  ]).text;
}

const framesSchema = v.pipe(
  v.array(
    v.object({
      command: v.nullable(v.string()),
      json: v.looseObject({ turn: v.number(), messages: v.array(v.string()) }),
      prose: v.array(v.object({ text: v.string(), tone: v.picklist(TONES), times: v.optional(v.number()) })),
      picture: v.array(v.string()),
    }),
  ),
  v.minLength(1),
);

/** A save holds all that a replay does, so it opens as one too. */
export function readReplay(text: string, place: string): Replay {
  const log = openLog(text, place, "replay", "save");
  if (log.damagedAt !== undefined) throw damageTo(log, place);
  return distrusting(place, "replay", () => {
    const frames = framesOf(JSON.parse(tagged(log, "frames")[0]!) as FrameChunk[]);
    v.assert(framesSchema, frames);
    const stored = tagged(log, "content")[0]!;
    const content = log.kind === "save" ? stored : decompress([JSON.parse(stored) as Compressed])[0]!;
    return { metadata: readMetadata(tagged(log, "about")[0]!), content, frames };
  });
}
