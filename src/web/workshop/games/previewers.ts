import type { GameName } from "../../../kit/game.ts";
import { DUNGEON_PREVIEWER } from "./dungeon-preview.ts";
import { MAZE_PREVIEWER } from "./maze-preview.ts";
import type { Previewer } from "./previewer.ts";
import { STORY_PREVIEWER } from "./story-preview.ts";

/** A game that is left out can still be checked and played in the workshop, but has no map. */
export const PREVIEWERS: Readonly<Partial<Record<GameName, Previewer>>> = {
  dungeon: DUNGEON_PREVIEWER,
  maze: MAZE_PREVIEWER,
  story: STORY_PREVIEWER,
};
