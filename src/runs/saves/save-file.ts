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
import { type RunMetadata, readMetadata, storedMetadata } from "../metadata.ts";
import type { FrameChunk } from "../replays/recording.ts";
import { type Entry, type LogText, tagged, writeLog } from "../storage/checksummed-log.ts";
import { type Damaged, damageTo, distrusting, openLog, VERSIONS } from "../storage/stored-file.ts";

const exchangeSchema = v.object({
  command: v.nullable(v.string()),
  messages: v.array(v.object({ text: v.string(), tone: v.picklist(TONES), times: v.exactOptional(v.number()) })),
});

/** A command and the game's answer. The opening has no command. */
export type Exchange = v.InferOutput<typeof exchangeSchema>;

export interface Step extends Pick<RunMetadata, "turn" | "status"> {
  readonly command: string;
}

export interface Save {
  readonly metadata: RunMetadata;
  readonly content: string;
  readonly state: string;
  readonly recent: readonly Exchange[];
  readonly chunks: readonly FrameChunk[];
  readonly journal: readonly Step[];
}

export function stepEntry(step: Step): Entry {
  return ["step", JSON.stringify(step)];
}

export function writeSave({ metadata, content, state, recent, chunks, journal }: Save): LogText {
  return writeLog("save", VERSIONS.save, [
    ["about", JSON.stringify(storedMetadata(metadata))],
    ["content", content],
    ["state", state],
    ["recent", JSON.stringify(recent)],
    ["frames", JSON.stringify(chunks)],
    ...journal.map(stepEntry),
  ]);
}

/** Throws if the snapshot cannot be read. If only the journal is damaged, it gives what comes before, and the damage. */
export function readSave(text: string, place: string): { save: Save; damage: Damaged | undefined } {
  const log = openLog(text, place, "save");
  const only = (tag: string): string => {
    const [json] = tagged(log, tag);
    if (json === undefined) throw damageTo(log, place);
    return json;
  };
  const save = distrusting(place, "save", () => ({
    metadata: readMetadata(only("about")),
    content: only("content"),
    state: only("state"),
    recent: v.parse(v.array(exchangeSchema), JSON.parse(only("recent"))),
    chunks: [...(JSON.parse(only("frames")) as FrameChunk[])],
    journal: tagged(log, "step").map((json) => JSON.parse(json) as Step),
  }));
  return { save, damage: log.damagedAt === undefined ? undefined : damageTo(log, place) };
}
