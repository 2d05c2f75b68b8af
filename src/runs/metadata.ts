// What a save, a replay and a score each say about their run.
import * as v from "valibot";
import { GAME_NAMES, type RunSummary, STATUSES } from "../kit/game.ts";
import type { LaunchOptions } from "../kit/game-definition.ts";
import { integer, list } from "../kit/stored-schema.ts";
import { digestOf } from "./fingerprint.ts";

export type { LaunchOptions };

const MOST_VERSIONS = 1000;

/** Version numbers, the latest last. */
export const versionsSchema = v.pipe(list(integer(1), MOST_VERSIONS), v.minLength(1));

/** Each game's `launchSchema` is stricter. This much lets any source be shown, or made part of a slot's name. */
const sources = v.record(v.string(), v.union([v.string(), v.boolean(), v.array(v.string())]));

export const storedMetadataSchema = v.object({
  game: v.picklist(GAME_NAMES),
  seed: v.string(),
  /** Each version of the rules that it has been played under, the latest last. */
  rules: v.pipe(list(integer(0), MOST_VERSIONS), v.minLength(1)),
  wishes: v.object({ sources, options: v.record(v.string(), v.unknown()) }),
  /** Of the content as it was when the run began. It is part of the run's identity, so a migration leaves it alone. */
  fingerprint: v.string(),
  /** In ISO 8601. */
  startedAt: v.string(),
  playedAt: v.string(),
  status: v.picklist(STATUSES),
  turn: integer(0),
  standing: v.object({
    title: v.string(),
    words: v.string(),
    points: v.number(),
    assisted: v.exactOptional(v.boolean()),
  }),
});

type StoredMetadata = Omit<v.InferOutput<typeof storedMetadataSchema>, "wishes"> & { readonly wishes: LaunchOptions };

export interface RunMetadata extends Omit<StoredMetadata, "wishes" | "standing"> {
  readonly launch: LaunchOptions;
  readonly summary: RunSummary;
}

/** Files call the launch options `wishes` and the summary `standing`, and a stored name never changes. */
export function storedMetadata({ game, seed, launch, summary, ...rest }: RunMetadata): StoredMetadata {
  return { game, seed, wishes: launch, ...rest, standing: summary };
}

export function metadataFrom({ wishes, standing, ...rest }: StoredMetadata): RunMetadata {
  return { ...rest, launch: wishes, summary: standing };
}

/** What every save and record of one run shares, wherever it has been played. It is part of stored names. */
export function runIdOf({ startedAt, seed, fingerprint }: RunMetadata): string {
  return digestOf([startedAt, seed, fingerprint]);
}

/** Text as part of a file's name: it cannot reach another folder, and means the same on every disk. */
export function fileSafe(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "");
}
