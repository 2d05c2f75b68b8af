import type { GameName } from "../kit/game.ts";
import { DUNGEON_WEB } from "./dungeon/web-game.tsx";
import { MAZE_WEB } from "./maze/web-game.tsx";
import { STORY_WEB } from "./story/web-game.tsx";
import type { WebGame } from "./web-game.ts";

export const WEB_GAMES: Readonly<Record<GameName, WebGame>> = {
  dungeon: DUNGEON_WEB,
  maze: MAZE_WEB,
  story: STORY_WEB,
};
