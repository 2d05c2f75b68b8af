// A replay is a save without its state: `about`, `content` (packed here) and `frames`. Only verifying uses the content.
import * as v from "valibot";
import { TONES } from "../../kit/message.ts";
import { type About, readAbout } from "../about.ts";
import type { Save } from "../saves/save-file.ts";
import { sealLedger, tagged } from "../storage/ledger.ts";
import { damageTo, distrusting, openLedger, VERSIONS } from "../storage/stored-file.ts";
import { type Packed, pack, unpack } from "./packing.ts";
import { type Frame, framesOf, type Reel } from "./recording.ts";

export interface Replay {
  readonly about: About;
  readonly content: string;
  /** The opening, and one for each accepted command. */
  readonly frames: readonly Frame[];
}

export function writeReplay({ about, content, reels }: Save): string {
  // The paths of the player's own files are no business of whoever watches.
  const wishes = { sources: {}, options: {} };
  return sealLedger("replay", VERSIONS.replay, [
    ["about", JSON.stringify({ ...about, wishes })],
    ["content", JSON.stringify(pack(content))],
    ["frames", JSON.stringify(reels)],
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
  const ledger = openLedger(text, place, "replay", "save");
  if (ledger.damagedAt !== undefined) throw damageTo(ledger, place);
  return distrusting(place, "replay", () => {
    const frames = framesOf(JSON.parse(tagged(ledger, "frames")[0]!) as Reel[]);
    v.assert(framesSchema, frames);
    const stored = tagged(ledger, "content")[0]!;
    const content = ledger.kind === "save" ? stored : unpack([JSON.parse(stored) as Packed])[0]!;
    return { about: readAbout(tagged(ledger, "about")[0]!), content, frames };
  });
}
