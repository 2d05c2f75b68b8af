// The content that comes with the program. The build compiles it, and a host passes it down.
import type { AnyGame, GameName } from "../kit/game.ts";
import type { LaunchOptions } from "../kit/game-definition.ts";
import { GAMES } from "./catalogue.ts";
import type { BundledPack } from "./dungeon/definition.ts";
import type { BundledBoards } from "./maze/definition.ts";
import type { BundledStories } from "./story/definition.ts";

export interface BundledContent extends BundledPack, BundledBoards, BundledStories {}

/** The game that was asked for, unless the launch options name something that is not bundled. */
export function bundledGame(
  bundled: BundledContent,
  game: GameName,
  launch: LaunchOptions,
  seed: string,
): AnyGame | undefined {
  return GAMES[game].fromBundled(bundled, launch, seed);
}
