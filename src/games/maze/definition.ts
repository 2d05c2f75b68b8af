import * as v from "valibot";
import type { GameDefinition } from "../../kit/game-definition.ts";
import { integer } from "../../kit/stored-schema.ts";
import type { TextFile } from "../../kit/text-file.ts";
import { readBoard } from "./file/read-board.ts";
import { mazeGame } from "./game.ts";
import { type BoardOptions, generateBoard } from "./generate/generate-board.ts";
import { SIDE_RANGE } from "./generate/plan.ts";
import type { Setup } from "./rules/state.ts";
import { MAZE_SAVE_FORMAT } from "./save/format.ts";
import { UNTITLED } from "./words/summary.ts";

export interface BundledBoards {
  readonly boards: readonly TextFile[];
}

function launchSchema(): v.GenericSchema {
  const side = integer(SIDE_RANGE.least, SIDE_RANGE.most);
  // A link that says only `size=` stores an empty text.
  const size = v.union([v.object({ width: side, height: side }), v.literal("")]);
  return v.object({ board: v.optional(v.string()), size: v.nullish(size) });
}

export const MAZE: GameDefinition<Setup, BundledBoards> = {
  name: "maze",
  title: "The maze",
  sourceFlag: "board",
  takesManySources: false,
  usesSeed: true,
  saveFormat: MAZE_SAVE_FORMAT,
  launchSchema: v.lazy(launchSchema),
  fromContent: mazeGame,
  fromBundled({ boards }, { sources, options }, seed) {
    const { size, warnings } = options as BoardOptions;
    const file = boards.find(({ name }) => name === sources.board);
    if (file) return mazeGame({ board: readBoard(file.text).content!, warnings });
    return sources.board ? undefined : mazeGame({ board: generateBoard(seed, { size, warnings }), warnings });
  },
  withOptions: (setup, options) => ({ ...setup, warnings: (options as BoardOptions).warnings }),
  titleOf: ({ board }) => board.title || UNTITLED,
  bundledNames: ({ boards }) => boards.map(({ name }) => name),
  defaultSources: () => ({}),
};
