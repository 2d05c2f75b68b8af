// A maze is stored as its `Setup` and its `MazeState`, field for field.
import * as v from "valibot";
import type { SaveFormat } from "../../../kit/save-format.ts";
import type { MazeState, Setup } from "../rules/state.ts";
import { findBoardFault, findStateFault } from "./faults.ts";
import { contentSchema, stateSchema } from "./schemas.ts";

export const MAZE_SAVE_FORMAT: SaveFormat<Setup, MazeState> = {
  migrations: [],
  // The schemas are built only when a file is opened, so that they cost nothing at start-up.
  content: v.lazy(contentSchema),
  state: v.lazy(stateSchema),
  findFault: ({ board }, state) => findBoardFault(board) ?? (state && findStateFault(board, state)),
};
