import type { Size } from "../../../kit/grid.ts";
import type { Board } from "../board.ts";
import { type MazeGame, mazeGame } from "../game.ts";
import { generateBoard } from "../generate/generate-board.ts";
import type { MazeView } from "../view.ts";
import { careful } from "./careful.ts";
import { explorer } from "./explorer.ts";

type BotMaker = (seed: string) => (view: MazeView) => string;

export const MAZE_BOTS: Readonly<Record<string, BotMaker>> = { explorer, careful };

export interface MazeJob {
  /** Without one, each game gets a new board of `size`. */
  readonly board?: Board | undefined;
  readonly size?: Size | undefined;
  readonly warnings?: boolean | undefined;
}

export interface MazeSimulation {
  game(seed: string): MazeGame;
  readonly bot: BotMaker;
  death(view: MazeView): { readonly cause: string };
}

export function mazeSimulation({ board, size, warnings }: MazeJob, bot: string): MazeSimulation {
  return {
    game: (seed) => mazeGame({ board: board ?? generateBoard(seed, { size, warnings }), warnings }),
    bot: MAZE_BOTS[bot]!,
    death: ({ here }) => ({ cause: here.thing }),
  };
}
