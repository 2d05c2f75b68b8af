// What a save, a replay and a score each say about their run.
import * as v from "valibot";
import { GAME_NAMES, type RunSummary } from "../kit/game.ts";
import type { LaunchOptions } from "../kit/game-definition.ts";
import { asciiJson, checksum } from "./storage/checksummed-log.ts";

const flags = v.record(v.string(), v.unknown());

const launchSchema = v.object({
  sources: flags,
  options: flags,
});

export type { LaunchOptions };

const storedSchema = v.object({
  game: v.picklist(GAME_NAMES),
  seed: v.string(),
  /** Each version of the rules that it has been played under, the latest last. */
  rules: v.pipe(v.array(v.number()), v.minLength(1)),
  wishes: launchSchema,
  /** Of the content, to tell whether a file has changed. */
  fingerprint: v.string(),
  /** In ISO 8601. */
  startedAt: v.string(),
  playedAt: v.string(),
  status: v.picklist(["playing", "won", "lost"]),
  turn: v.number(),
  standing: v.object({
    title: v.string(),
    words: v.string(),
    points: v.number(),
    assisted: v.exactOptional(v.boolean()),
  }),
});

type StoredMetadata = v.InferOutput<typeof storedSchema>;

export interface RunMetadata extends Omit<StoredMetadata, "wishes" | "standing"> {
  readonly launch: LaunchOptions;
  readonly summary: RunSummary;
}

/** Files call the launch options `wishes` and the summary `standing`, and a stored name never changes. */
export function storedMetadata({ game, seed, launch, summary, ...rest }: RunMetadata): StoredMetadata {
  return { game, seed, wishes: launch, ...rest, standing: summary };
}

export function readMetadata(json: string): RunMetadata {
  const { wishes, standing, ...rest } = v.parse(storedSchema, JSON.parse(json));
  return { ...rest, launch: wishes, summary: standing };
}

export function digestOf(value: unknown): string {
  const listed = (_: string, part: unknown): unknown => (part instanceof Map ? [...part] : part);
  return checksum(asciiJson(JSON.stringify(value, listed)));
}

/** Hosts set a game up in their own ways, so the order of its settings, and any that are off, make no difference. */
export function fingerprintOf(settings: unknown): string {
  const given = Object.entries(settings as object).filter(([, value]) => value !== undefined && value !== false);
  return digestOf(given.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Text as part of a file's name: it cannot reach another folder, and means the same on every disk. */
export function fileSafe(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "");
}
