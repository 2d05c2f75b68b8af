// Every game, for the code that serves them all.
import type { AnyGame, GameName } from "../kit/game.ts";
import type { GameDefinition } from "../kit/game-definition.ts";
import type { BundledContent } from "./bundled-content.ts";
import { DUNGEON } from "./dungeon/definition.ts";
import { MAZE } from "./maze/definition.ts";
import { STORY } from "./story/definition.ts";

export type { AnyGame };

export const GAMES: Readonly<Record<GameName, GameDefinition<unknown, BundledContent>>> = {
  dungeon: DUNGEON,
  maze: MAZE,
  story: STORY,
};
