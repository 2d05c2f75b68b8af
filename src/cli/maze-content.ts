// The flags that say which board is meant, which playing and simulating share.
import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { bundledTexts } from "#bundled";
import type { Board } from "../games/maze/board.ts";
import { readBoard } from "../games/maze/file/read-board.ts";
import { DEFAULT_SIZE, SIDE_RANGE } from "../games/maze/generate/plan.ts";
import type { Size } from "../kit/grid.ts";
import { hasErrors } from "../kit/problems.ts";
import { didYouMean } from "../kit/suggest.ts";
import { FileFailure, usageFailure } from "./failure.ts";
import { contentOf, isFolder, readText } from "./files.ts";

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
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return { width, height };
  throw new InvalidArgumentError(`Give a width and a height from ${least} to ${most}, such as 12x8.`);
}

/** The text of each bundled board by its name, easiest first. The number in a file's name sets that order. */
export function bundledBoards(): Map<string, string> {
  return new Map(
    Object.entries(bundledTexts).flatMap(([path, text]): [string, string][] => {
      const name = /^maze\/\d+-(.+)\.txt$/.exec(path)?.[1];
      return name === undefined ? [] : [[name, text]];
    }),
  );
}

/** A file comes before a bundled board of the same name. */
function boardText(name: string): string {
  const bundled = bundledBoards();
  const text = bundled.get(name.toLowerCase());
  if (text !== undefined && (!existsSync(name) || isFolder(name))) return text;
  if (existsSync(name) || /[./\\]/.test(name)) return readText(name).text;
  const mend = didYouMean(name, bundled.keys(), 'check the path, or see "undercroft maze --list"');
  throw new FileFailure(name, "there is no such file or bundled board", mend);
}

/** The board that was named, if one was. Its warnings are printed, and any error ends the program. */
export function loadBoard(name: string | undefined, { size }: BoardFlags): Board | undefined {
  if (name === undefined) return undefined;
  if (size) throw usageFailure("--size is only for a generated board", "leave out either it or the board");
  const { content, problems } = readBoard(boardText(name));
  return contentOf(name, { content: hasErrors(problems) ? undefined : content, problems });
}
