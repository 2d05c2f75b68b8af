// A save is a checksummed log: a snapshot of the run, and then a journal of the commands accepted since.
//
//   about    the run's metadata, and the version of its content and state
//   content  the pack, board or story that it was started with
//   state    the game's state. This and the content are in devalue's form of JSON, which keeps maps and shared parts
//   recent   the last things said, to show on coming back
//   frames   the recording so far
//   step     one accepted command, with the turn and status that it led to; up to `LONGEST_JOURNAL` of these
import * as v from "valibot";
import { STATUSES } from "../../kit/game.ts";
import { InvalidData, readJson } from "../../kit/stored-data.ts";
import { integer } from "../../kit/stored-schema.ts";
import type { RunMetadata } from "../metadata.ts";
import { chunksSchema, type FrameChunk, messageSchema } from "../replays/frames.ts";
import { type ChecksummedLog, type Entry, type LogText, tagged, writeLog } from "../storage/checksummed-log.ts";
import { faultOf, type Storage } from "../storage/storage.ts";
import { type Damaged, damageTo, openLog, readingFile, requiredEntry, VERSIONS } from "../storage/stored-file.ts";
import { aboutEntry, readAbout, type StoredRun } from "../stored-run.ts";

/** Enough that snapshots are rare, and few enough that running them again after a crash goes unnoticed. */
export const LONGEST_JOURNAL = 100;

export const recentSchema = v.array(v.object({ command: v.nullable(v.string()), messages: v.array(messageSchema) }));

/** A command and the game's answer. The opening has no command. */
export type Exchange = v.InferOutput<typeof recentSchema>[number];

export const stepSchema = v.object({ command: v.string(), turn: integer(0), status: v.picklist(STATUSES) });

export type Step = v.InferOutput<typeof stepSchema>;

export interface Save extends StoredRun {
  readonly state: string;
  readonly recent: readonly Exchange[];
  readonly chunks: readonly FrameChunk[];
  readonly journal: readonly Step[];
}

export function stepEntry(step: Step): Entry {
  return ["step", JSON.stringify(step)];
}

export function writeSave(save: Save): LogText {
  return writeLog("save", VERSIONS.save, [
    aboutEntry(save),
    ["content", save.content],
    ["state", save.state],
    ["recent", JSON.stringify(save.recent)],
    ["frames", JSON.stringify(save.chunks)],
    ...save.journal.map(stepEntry),
  ]);
}

/**
 * Throws if the snapshot cannot be read. If only the journal is damaged, it gives what comes before, and the damage.
 * The content and state are left as text, so that listing saves is quick; `RecordedRun.resume` validates them.
 */
export function readSave(text: string, place: string): { save: Save; damage: Damaged | undefined } {
  const log = openLog(text, place, "save");
  return { save: readSaveFrom(log, place), damage: log.damagedAt === undefined ? undefined : damageTo(log, place) };
}

export function readSaveFrom(log: ChecksummedLog, place: string): Save {
  const entry = (tag: string): string => requiredEntry(log, tag, place);
  return readingFile(place, "save", () => {
    const steps = tagged(log, "step");
    if (steps.length > LONGEST_JOURNAL) throw new InvalidData(`its journal has over ${LONGEST_JOURNAL} steps`);
    return {
      ...readAbout(entry("about")),
      content: entry("content"),
      state: entry("state"),
      recent: readJson("recent", recentSchema, entry("recent")),
      chunks: readJson("frames", chunksSchema, entry("frames")),
      journal: steps.map((json) => readJson("step", stepSchema, json)),
    };
  });
}

/** The metadata of a save's snapshot, without checking the rest of the file. Gives nothing if it cannot be read. */
export function peekAtMetadata(storage: Storage, name: string): RunMetadata | undefined {
  let metadata: RunMetadata | undefined;
  faultOf(() => {
    const firstLines = (storage.read(name) ?? "").split(/\r\n?|\n/, 2).join("\n");
    const about = requiredEntry(openLog(firstLines, name, "save"), "about", name);
    metadata = readingFile(name, "save", () => readAbout(about)).metadata;
  });
  return metadata;
}
