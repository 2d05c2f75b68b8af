// A board for the workshop's map, with its safest way out.
import type { Board } from "../../../games/maze/board.ts";
import type { Setup } from "../../../games/maze/rules/state.ts";
import { type BestWay, bestWay } from "../../../games/maze/solve/best-way.ts";
import type { Previewer } from "./previewer.ts";

export interface BoardPreview {
  readonly game: "maze";
  readonly board: Board;
  readonly way: BestWay | undefined;
}

export const MAZE_PREVIEWER: Previewer<Setup> = {
  preview: ({ board }): BoardPreview => ({ game: "maze", board, way: bestWay(board) }),
  despiteErrors: "draw",
};
