import type { Size } from "../../../kit/grid.ts";
import type { Bot, Simulation } from "../../../kit/simulation.ts";
import type { Board } from "../board.ts";
import { mazeGame } from "../game.ts";
import { generateBoard } from "../generate/generate-board.ts";
import type { MazeView } from "../view.ts";
import { careful } from "./careful.ts";
import { explorer } from "./explorer.ts";

type BotMaker = (seed: string) => Bot<MazeView>;

export const MAZE_BOTS: Readonly<Record<string, BotMaker>> = { explorer, careful };

export interface MazeJob {
  /** The board for every game. Without one, each game gets a new board of `size`. */
  readonly board?: Board | undefined;
  readonly size?: Size | undefined;
  readonly warnings?: boolean | undefined;
}

export function mazeSimulation({ board, size, warnings }: MazeJob, bot: string): Simulation<MazeView> {
  return {
    game: (seed) => mazeGame({ board: board ?? generateBoard(seed, { size, warnings }), warnings }),
    bot: MAZE_BOTS[bot]!,
    death: ({ here }) => ({ cause: here.thing }),
  };
}
