import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import { GAME_UIS } from "../catalogue.ts";
import type { Action } from "../keys/keymap.ts";

/** Each game that is played by keys, with the actions whose keys the player may choose. */
export const GAME_ACTIONS: readonly (readonly [game: GameName, actions: readonly Action[]])[] = GAME_NAMES.flatMap(
  (game) => {
    const { screen } = GAME_UIS[game];
    return screen ? [[game, screen.actions] as const] : [];
  },
);
