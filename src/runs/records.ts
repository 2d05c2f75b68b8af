// What is left of a run that has ended: its score, its replay and, for the dungeon, an account to read.
// Each run has files of its own, so no two programs write the same one, and damage to one loses no other.
import { printable } from "../kit/text.ts";
import { digestOf, fileSafe, type RunMetadata, readMetadata, storedMetadata } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { writeReplay } from "./replays/replay-file.ts";
import { asciiJson } from "./storage/checksummed-log.ts";
import type { Storage } from "./storage/storage.ts";

export const RECORDS = "records";
const SCORE_FORMAT = "score/1";

export interface Score extends RunMetadata {
  /** Its name in storage, without the `.json`, `.replay` or `.txt`. */
  readonly name: string;
}

function nameOf({ startedAt, game, seed, fingerprint }: RunMetadata): string {
  return `${RECORDS}/${fileSafe(startedAt.slice(0, 10))}-${game}-${digestOf([startedAt, seed, fingerprint])}`;
}

function readScore(storage: Storage, name: string): Score | undefined {
  try {
    const text = storage.read(`${name}.json`)!.trim();
    return (JSON.parse(text) as { format: unknown }).format === SCORE_FORMAT
      ? { ...readMetadata(text), name }
      : undefined;
  } catch {
    return undefined;
  }
}

function merit({ status, summary }: RunMetadata): number {
  return status === "won" ? Number.MAX_SAFE_INTEGER / 2 + summary.points : summary.points;
}

/** Returns its name. A maze or a story can end more than once. Its record is of the best ending. */
export function keepRecord({ storage, keepsReplays }: Persistence, recorded: RecordedRun): string {
  const metadata = recorded.metadata();
  const name = nameOf(metadata);
  const earlier = readScore(storage, name);
  if (earlier && merit(earlier) > merit(metadata)) return name;
  storage.write(
    `${name}.json`,
    `${asciiJson(JSON.stringify({ format: SCORE_FORMAT, ...storedMetadata(metadata) }))}\n`,
  );
  const { game, view } = recorded.run;
  const account = game.account?.(
    view,
    recorded.recent.flatMap(({ messages }) => messages),
  );
  if (account) storage.write(`${name}.txt`, printable(account));
  if (keepsReplays) storage.write(`${name}.replay`, writeReplay(recorded.snapshot()));
  return name;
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
    .sort((a, b) => merit(b) - merit(a) || (a.playedAt < b.playedAt ? -1 : 1));
  return {
    ranked: all.filter(({ summary }) => !summary.assisted),
    assisted: all.filter(({ summary }) => summary.assisted),
    unread: names.flatMap((name, index) => (found[index] ? [] : storage.placeOf(`${name}.json`))),
  };
}

export function outcomeOf({ status, summary }: RunMetadata): string {
  return status === "playing" ? `${summary.words} (abandoned)` : summary.words;
}
