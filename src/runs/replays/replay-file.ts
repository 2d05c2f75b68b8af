// A replay is a save without its state: `about`, `content` (compressed here) and `frames`. Only verifying uses the
// content, so a replay can be watched whatever has become of the rules or of the content's shape.

import { compress, compressedSchema, decompress } from "../../kit/compression.ts";
import { readJson } from "../../kit/stored-data.ts";
import { readSaveFrom, type Save } from "../saves/save-file.ts";
import { writeLog } from "../storage/checksummed-log.ts";
import { damageTo, openLog, readingFile, requiredEntry, VERSIONS } from "../storage/stored-file.ts";
import { aboutEntry, hasNewerSaveVersion, loadGame, readAbout, type StoredRun } from "../stored-run.ts";
import { chunksSchema, type Frame, framesOf } from "./frames.ts";

export interface Replay extends StoredRun {
  /** The opening, and one for each accepted command. */
  readonly frames: readonly Frame[];
}

export function writeReplay({ metadata, saveVersions, content, chunks }: Save): string {
  // The paths of the player's own files are no business of whoever watches.
  const launch = { sources: {}, options: {} };
  return writeLog("replay", VERSIONS.replay, [
    aboutEntry({ metadata: { ...metadata, launch }, saveVersions }),
    ["content", JSON.stringify(compress(content))],
    ["frames", JSON.stringify(chunks)],
  ]).text;
}

/** A save holds all that a replay does, so it opens as one too. */
export function readReplay(text: string, place: string): Replay {
  const log = openLog(text, place, "replay", "save");
  if (log.damagedAt !== undefined) throw damageTo(log, place);
  if (log.kind === "save") return replayOfSave(readSaveFrom(log, place), place);
  const entry = (tag: string): string => requiredEntry(log, tag, place);
  return readingFile(place, "replay", () => ({
    ...readAbout(entry("about")),
    frames: framesOf(readJson("frames", chunksSchema, entry("frames"))),
    content: decompress(readJson("content", compressedSchema, entry("content"))),
  }));
}

function replayOfSave(save: Save, place: string): Replay {
  // Watching needs no state, but a save that `open` calls damaged must not pass for whole here.
  if (!hasNewerSaveVersion(save)) loadGame(save, place);
  const { metadata, saveVersions, content, chunks } = save;
  return { metadata, saveVersions, content, frames: readingFile(place, "save", () => framesOf(chunks)) };
}
