// What a save, a replay and a score each say about their run.
import * as v from "valibot";
import { GAME_NAMES } from "../kit/game.ts";
import { asciiJson, checksum } from "./storage/checksummed-log.ts";

const flags = v.record(v.string(), v.unknown());

const launchSchema = v.object({
  /** Which files or bundled content. Each choice of these has its own default slot. */
  sources: flags,
  /** Whatever else shapes the game, apart from its seed. */
  options: flags,
});

/** What the player asked for. Only the host that was asked knows how to turn it into a game. */
export type LaunchOptions = v.InferOutput<typeof launchSchema>;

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

export interface RunMetadata extends Omit<StoredMetadata, "wishes"> {
  readonly launch: LaunchOptions;
}

/** Files call the launch options `wishes`, and a stored name never changes. */
export function storedMetadata({ game, seed, launch, ...rest }: RunMetadata): StoredMetadata {
  return { game, seed, wishes: launch, ...rest };
}

export function readMetadata(json: string): RunMetadata {
  const { wishes, ...rest } = v.parse(storedSchema, JSON.parse(json));
  return { ...rest, launch: wishes };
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
