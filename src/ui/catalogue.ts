// Every game's interface, for the code that serves them all.
import type { GameName } from "../kit/game.ts";
import { DUNGEON_UI } from "./dungeon/description.ts";
import type { GameUi } from "./game-ui.ts";
import { MAZE_UI } from "./maze/description.ts";
import { STORY_UI } from "./story/description.ts";

export const GAME_UIS: Readonly<Record<GameName, GameUi>> = {
  dungeon: DUNGEON_UI,
  maze: MAZE_UI,
  story: STORY_UI,
};

/** The game that is meant by a link that names none, and by the bare command when it has no screen for a menu. */
export const DEFAULT_GAME: GameName = "dungeon";
