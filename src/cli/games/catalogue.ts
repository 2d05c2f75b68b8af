import type { GameName } from "../../kit/game.ts";
import type { CliGame } from "./cli-game.ts";
import { DUNGEON_CLI } from "./dungeon.ts";
import { MAZE_CLI } from "./maze.ts";
import { STORY_CLI } from "./story.ts";

export const CLI_GAMES: Readonly<Record<GameName, CliGame>> = {
  dungeon: DUNGEON_CLI,
  maze: MAZE_CLI,
  story: STORY_CLI,
};
