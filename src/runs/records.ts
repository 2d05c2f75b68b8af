// What is left of a run that has ended: its score, its replay and, for the dungeon, an account to read.
// Each run has files of its own, so no two programs write the same one, and damage to one loses no other.

import * as v from "valibot";
import { readJson } from "../kit/stored-data.ts";
import { printable } from "../kit/text.ts";
import { fileSafe, metadataFrom, type RunMetadata, runIdOf, storedMetadata, storedMetadataSchema } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { writeReplay } from "./replays/replay-file.ts";
import { asciiJson } from "./storage/checksummed-log.ts";
import { faultOf, type Storage } from "./storage/storage.ts";
import { readingFile } from "./storage/stored-file.ts";

export const RECORDS = "records";
export const SCORE_FORMAT = "score/1";

export interface Score extends RunMetadata {
  /** Its name in storage, without the `.json`, `.replay` or `.txt`. */
  readonly name: string;
}

export function recordNameOf(metadata: RunMetadata): string {
  return `${RECORDS}/${fileSafe(metadata.startedAt.slice(0, 10))}-${metadata.game}-${runIdOf(metadata)}`;
}

export const scoreSchema = v.object({ format: v.literal(SCORE_FORMAT), ...storedMetadataSchema.entries });

/** Gives nothing if the file is missing, unreadable, damaged or of a newer format. */
function readScore(storage: Storage, name: string): Score | undefined {
  let score: Score | undefined;
  faultOf(() => {
    const text = storage.read(`${name}.json`);
    if (text === undefined) return;
    const { format: _, ...stored } = readingFile(name, "save", () => readJson("score", scoreSchema, text.trim()));
    score = { ...metadataFrom(stored), name };
  });
  return score;
}

/** A number to sort by, which puts any win above any loss. */
function rankOf({ status, summary }: RunMetadata): number {
  return status === "won" ? Number.MAX_SAFE_INTEGER / 2 + summary.points : summary.points;
}

/** Writes a run's record. A maze or a story can end more than once, and keeps its best ending. */
export function keepRecord({ storage }: Persistence, recorded: RecordedRun): void {
  const metadata = recorded.metadata();
  const name = recordNameOf(metadata);
  const earlier = readScore(storage, name);
  if (earlier && earlier.status !== "playing" && rankOf(earlier) > rankOf(metadata)) return;
  const { game, view } = recorded.run;
  const account = game.account?.(
    view,
    recorded.recent.flatMap(({ messages }) => messages),
  );
  if (account) storage.write(`${name}.txt`, printable(account));
  storage.write(`${name}.replay`, writeReplay(recorded.snapshot()));
  // The score goes last, so that no run is listed whose other files could not be written.
  storage.write(
    `${name}.json`,
    `${asciiJson(JSON.stringify({ format: SCORE_FORMAT, ...storedMetadata(metadata) }))}\n`,
  );
}

/** Removes the record that calls a run abandoned, now that it is being played again. A real ending's record stays. */
export function removeAbandonedRecord(storage: Storage, metadata: RunMetadata): void {
  const name = recordNameOf(metadata);
  if (readScore(storage, name)?.status !== "playing") return;
  for (const extension of ["json", "txt", "replay"]) storage.remove(`${name}.${extension}`);
}

interface Scores {
  /** The best first, and the earlier of two that are equal. */
  readonly ranked: readonly Score[];
  readonly assisted: readonly Score[];
  /** The places of those that are damaged, or from a newer version. */
  readonly unread: readonly string[];
}

export function readScores(storage: Storage): Scores {
  const names = storage.list(RECORDS).flatMap((name) => (name.endsWith(".json") ? name.slice(0, -5) : []));
  const found = names.map((name) => readScore(storage, name));
  const all = found
    .filter((score) => score !== undefined)
    .sort((a, b) => rankOf(b) - rankOf(a) || (a.playedAt < b.playedAt ? -1 : 1));
  return {
    ranked: all.filter(({ summary }) => !summary.assisted),
    assisted: all.filter(({ summary }) => summary.assisted),
    unread: names.flatMap((name, index) => (found[index] ? [] : storage.placeOf(`${name}.json`))),
  };
}

export function outcomeOf({ status, summary }: RunMetadata): string {
  return status === "playing" ? `${summary.words} (abandoned)` : summary.words;
}
