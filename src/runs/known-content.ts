// Decoding and validating a pack is most of the work of resuming a run. The build lists a key for each way to launch
// the bundled one, so that a save which holds that same text can be given the bundled game instead.
import { type BundledContent, bundledGame } from "../games/bundled-content.ts";
import type { AnyGame, GameName } from "../kit/game.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { LaunchOptions } from "./metadata.ts";
import { asciiJson, checksum } from "./storage/checksummed-log.ts";
import type { StoredRun } from "./stored-run.ts";

/** `content` is in devalue's form. A forged match does no harm, because the file's own content is then never used. */
export function contentKey(game: GameName, { sources, options }: LaunchOptions, content: string): string {
  const text = asciiJson(content);
  return [game, fingerprintOf(sources), fingerprintOf(options), text.length, checksum(text)].join(" ");
}

export function knownGame(bundled: BundledContent, keys: readonly string[], stored: StoredRun): AnyGame | undefined {
  const { game, launch, seed } = stored.metadata;
  return keys.includes(contentKey(game, launch, stored.content)) ? bundledGame(bundled, game, launch, seed) : undefined;
}
