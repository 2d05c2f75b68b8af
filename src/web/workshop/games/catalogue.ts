import type { GameName } from "../../../kit/game.ts";
import { DUNGEON_WORKSHOP } from "./dungeon.tsx";
import { MAZE_WORKSHOP } from "./maze.tsx";
import { STORY_WORKSHOP } from "./story.tsx";
import type { WorkshopGame } from "./workshop-game.ts";

/** Every game in `PREVIEWERS`. It is apart from `WEB_GAMES` because a page for one game leaves the workshop out. */
export const WORKSHOP_GAMES: Readonly<Partial<Record<GameName, WorkshopGame>>> = {
  dungeon: DUNGEON_WORKSHOP,
  maze: MAZE_WORKSHOP,
  story: STORY_WORKSHOP,
};
