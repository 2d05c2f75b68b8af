// Every game's readers of authors' text. Importing this loads the YAML reader; `catalogue.ts` does not.
import type { GameName } from "../kit/game.ts";
import type { GameReaders } from "../kit/game-definition.ts";
import type { BundledContent } from "./bundled-content.ts";
import { DUNGEON_READERS } from "./dungeon/readers.ts";
import { MAZE_READERS } from "./maze/readers.ts";
import { STORY_READERS } from "./story/readers.ts";

/** Files are offered to the games in this order. Stories come first, because a pack's test is looser than theirs. */
export const READERS: Readonly<Record<GameName, GameReaders<BundledContent, object>>> = {
  story: STORY_READERS,
  dungeon: DUNGEON_READERS,
  maze: MAZE_READERS,
};
