// Where each run is kept:
//
//   saves/dungeon.save                 a game's default slot
//   saves/story+low-water-1c9f03aa.save  the default slot of some content
//   saves/dungeon-NAME.save            a named slot
//
// Beside each are its copy from one snapshot before (`.bak`), any damaged copies, and a story's bookmarks.
import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import { fingerprintOf } from "../fingerprint.ts";
import { fileSafe, type LaunchOptions } from "../metadata.ts";

export const SAVES = "saves";
export const LONGEST_NAME = 40;

/** Names that differ only in letter case, or in a space for a hyphen, are the same slot. */
export function isSlotName(name: string): boolean {
  return name.length <= LONGEST_NAME && /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ -]*(?<![ -])$/u.test(name);
}

export function namedSlot(game: GameName, name: string): string {
  return `${SAVES}/${game}-${fileSafe(name)}`;
}

export function defaultSlot(game: GameName, { sources }: LaunchOptions): string {
  const [first] = Object.values(sources).flat();
  if (first === undefined) return `${SAVES}/${game}`;
  const label = fileSafe(
    String(first)
      .replace(/^.*[/\\]|\.\w+$/g, "")
      .slice(0, LONGEST_NAME),
  );
  return `${SAVES}/${game}+${label}-${fingerprintOf(sources)}`;
}

/** The name that the player gave a slot, if they gave it one. */
export function nameOfSlot(slot: string): string | undefined {
  return /^\w+\/[a-z]+-(.+)$/.exec(slot)?.[1];
}

export function gameOfSlot(slot: string): GameName {
  return GAME_NAMES.find((game) => slot.startsWith(`${SAVES}/${game}`)) ?? GAME_NAMES[0];
}
