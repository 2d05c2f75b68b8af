// A save is a ledger: a snapshot of the run, and then a journal of the commands accepted since.
//
//   about    what run this is, and how it stands
//   content  the pack, board or story that it was started with
//   state    the game's state. This and the content are in devalue's form of JSON, which keeps maps and shared parts
//   recent   the last things said, to show on coming back
//   frames   the recording so far
//   step     one accepted command, and how the run then stood; any number of these
import * as v from "valibot";
import { TONES } from "../../kit/message.ts";
import { type About, readAbout } from "../about.ts";
import type { Reel } from "../replays/recording.ts";
import { type Entry, type Sealed, sealLedger, tagged } from "../storage/ledger.ts";
import { type Damaged, damageTo, distrusting, openLedger, VERSIONS } from "../storage/stored-file.ts";

const exchangeSchema = v.object({
  command: v.nullable(v.string()),
  messages: v.array(v.object({ text: v.string(), tone: v.picklist(TONES), times: v.exactOptional(v.number()) })),
});

/** A command and the game's answer. The opening has no command. */
export type Exchange = v.InferOutput<typeof exchangeSchema>;

export interface Step extends Pick<About, "turn" | "status"> {
  readonly command: string;
}

export interface Save {
  readonly about: About;
  readonly content: string;
  readonly state: string;
  readonly recent: readonly Exchange[];
  readonly reels: readonly Reel[];
  readonly journal: readonly Step[];
}

export function stepEntry(step: Step): Entry {
  return ["step", JSON.stringify(step)];
}

export function writeSave({ about, content, state, recent, reels, journal }: Save): Sealed {
  return sealLedger("save", VERSIONS.save, [
    ["about", JSON.stringify(about)],
    ["content", content],
    ["state", state],
    ["recent", JSON.stringify(recent)],
    ["frames", JSON.stringify(reels)],
    ...journal.map(stepEntry),
  ]);
}

/** Throws if the snapshot cannot be read. If only the journal is damaged, it gives what comes before, and the damage. */
export function readSave(text: string, place: string): { save: Save; damage: Damaged | undefined } {
  const ledger = openLedger(text, place, "save");
  const only = (tag: string): string => {
    const [json] = tagged(ledger, tag);
    if (json === undefined) throw damageTo(ledger, place);
    return json;
  };
  const save = distrusting(place, "save", () => ({
    about: readAbout(only("about")),
    content: only("content"),
    state: only("state"),
    recent: v.parse(v.array(exchangeSchema), JSON.parse(only("recent"))),
    reels: [...(JSON.parse(only("frames")) as Reel[])],
    journal: tagged(ledger, "step").map((json) => JSON.parse(json) as Step),
  }));
  return { save, damage: ledger.damagedAt === undefined ? undefined : damageTo(ledger, place) };
}
