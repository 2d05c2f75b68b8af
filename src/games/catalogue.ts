// The one place that knows all three games, for whatever must make one again from a save or a replay.
import type { Game, GameName } from "../kit/game.ts";
import { dungeonGame } from "./dungeon/game.ts";
import { mazeGame } from "./maze/game.ts";
import { storyGame } from "./story/game.ts";

export type AnyGame = Game<unknown, unknown, unknown>;

const MAKERS: Readonly<Record<GameName, (content: never) => AnyGame>> = {
  dungeon: dungeonGame,
  maze: mazeGame,
  story: storyGame,
};

/** `content` is the `content` of an earlier game of that name. */
export function gameOf(name: GameName, content: unknown): AnyGame {
  return MAKERS[name](content as never);
}
