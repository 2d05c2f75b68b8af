// The flags that say which board is meant, which playing and simulating share.

import { type Command, InvalidArgumentError } from "commander";
import { bundled } from "#bundled";
import type { Board } from "../../games/maze/board.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import { DEFAULT_SIZE, isBoardSize, SIDE_RANGE } from "../../games/maze/generate/plan.ts";
import type { Size } from "../../kit/grid.ts";
import { hasErrors } from "../../kit/problems.ts";
import { usageFailure } from "../failure.ts";
import { contentOf } from "../files.ts";
import { fileOrBundled } from "./bundled.ts";

export interface BoardFlags {
  readonly size?: Size;
  readonly warnings?: boolean;
}

export function withBoardFlags(command: Command): Command {
  const usual = `${DEFAULT_SIZE.width}x${DEFAULT_SIZE.height}`;
  return command
    .argument("[board]", "a board file, or the name of a bundled board; without one, a board is generated")
    .option("--size <WxH>", `the size of a generated board (default: ${usual})`, boardSize)
    .option("--warnings", "sense dangers one step away; a generated board then needs no guess");
}

function boardSize(text: string): Size {
  const { least, most } = SIDE_RANGE;
  const [width = 0, height = 0] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (isBoardSize({ width, height })) return { width, height };
  throw new InvalidArgumentError(`Give a width and a height from ${least} to ${most}, such as 12x8.`);
}

export function refuseSizeWithBoard(name: string | undefined, { size }: BoardFlags): void {
  if (name !== undefined && size) {
    throw usageFailure("--size is only for a generated board", "leave out either it or the board");
  }
}

/** The board that was named, if one was. Its warnings are printed, and any error ends the program. */
export function loadBoard(name: string | undefined, flags: BoardFlags): Board | undefined {
  if (name === undefined) return undefined;
  refuseSizeWithBoard(name, flags);
  const { content, problems } = readBoard(fileOrBundled(name, bundled.boards, "board").text);
  return contentOf(name, { content: hasErrors(problems) ? undefined : content, problems });
}
