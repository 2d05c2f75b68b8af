import type { GameReaders } from "../../kit/game-definition.ts";
import { readOption, sourceOfOption } from "../../kit/library-options.ts";
import { type BundledBoards, MAZE } from "./definition.ts";
import { readBoard } from "./file/read-board.ts";
import { mazeGame } from "./game.ts";
import type { BoardOptions } from "./generate/generate-board.ts";
import { isBoardSize, SIDE_RANGE } from "./generate/plan.ts";
import { MAZE_KIND } from "./kind.ts";

export const MAZE_READERS: GameReaders<BundledBoards, BoardOptions & { board?: string }> = {
  fileKinds: () => [MAZE_KIND],
  // Any text may hold a drawing that looks like a board.
  recognisedLast: true,
  optionTypes: { board: "text", size: "size", warnings: "flag" },
  fromLibraryOptions(bundled, { board, ...options }, seed) {
    // A caller without types may pass anything for "off" or "on", and a save must hold only what it can load.
    const [size, warnings] = [options.size || undefined, options.warnings ? true : undefined];
    if (size && board !== undefined) throw new Error("a size is only for a generated board; leave out one of the two");
    if (size && !isBoardSize(size)) throw new Error(`each side must be from ${SIDE_RANGE.least} to ${SIDE_RANGE.most}`);
    const sources = board === undefined ? {} : { board: sourceOfOption(board, "board", MAZE.bundledNames(bundled)) };
    const launch = { sources, options: { size, warnings } };
    const game = MAZE.fromBundled(bundled, launch, seed);
    return { launch, game: game ?? mazeGame({ board: readOption("board", board!, readBoard), warnings }) };
  },
};
