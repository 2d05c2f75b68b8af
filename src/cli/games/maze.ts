import { type Command, Option } from "commander";
import { bundled } from "#bundled";
import { MAZE } from "../../games/maze/definition.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import { writeBoard } from "../../games/maze/file/write-board.ts";
import { mazeGame } from "../../games/maze/game.ts";
import { generateBoard } from "../../games/maze/generate/generate-board.ts";
import type { AnyGame } from "../../kit/game.ts";
import type { LaunchOptions } from "../../kit/game-definition.ts";
import { oneLine } from "../../kit/text.ts";
import { type BoardFlags, loadBoard, refuseSizeWithBoard, withBoardFlags } from "../content/maze-content.ts";
import { sourceNamed } from "../content/sources.ts";
import { writeOutput } from "../files.ts";
import { freshSeed, withExamples } from "../options.ts";
import { askedSeed, dailyOption, type PlayFlags, withPlayFlags } from "../play/flags.ts";
import type { CliGame, Play } from "./cli-game.ts";
import { addMazeSim } from "./maze-sim.ts";

interface MazeFlags extends BoardFlags, PlayFlags {
  readonly out?: string;
  readonly list?: boolean;
}

function addCommand(program: Command, play: Play): void {
  const command = withBoardFlags(program.command("maze"))
    .description("find your way out of a hidden maze")
    .addOption(dailyOption())
    .addOption(new Option("--scroll", "play by typed lines, with a fresh map each move").conflicts(["plain", "json"]))
    .option("--out <file>", "write the board to a file instead of playing it")
    .option("--list", "list the bundled boards");
  withExamples(
    withPlayFlags(command).action((name: string | undefined, flags: MazeFlags) => playMaze(play, name, flags)),
    "undercroft maze first-steps",
    "undercroft maze --warnings --size 12x8",
    "undercroft maze --seed 7 --out my-board.txt",
    "printf 'north\\ntake\\n' | undercroft maze my-board.txt --json",
  );
}

async function playMaze(play: Play, name: string | undefined, flags: MazeFlags): Promise<void> {
  if (flags.list) return listBoards();
  refuseSizeWithBoard(name, flags);
  const { out, size, warnings } = flags;
  if (out === undefined) {
    return play(
      { sources: { board: sourceNamed(name, MAZE.bundledNames(bundled)) }, options: { size, warnings } },
      flags,
    );
  }
  const board = loadBoard(name, flags) ?? generateBoard(askedSeed(flags) ?? freshSeed(), flags);
  writeOutput(out, writeBoard(board), flags.force);
  console.error(`Wrote ${oneLine(out)}.`);
}

function listBoards(): void {
  for (const { name, text } of bundled.boards) {
    const { width, height, introduction } = readBoard(text).content!;
    console.log(`${name.padEnd(16)}${`${width}x${height}`.padEnd(7)}${introduction[0]}`);
  }
}

async function fromFiles({ sources, options }: LaunchOptions): Promise<AnyGame> {
  const flags = options as BoardFlags;
  return mazeGame({ board: loadBoard(sources.board as string, flags)!, warnings: flags.warnings });
}

export const MAZE_CLI: CliGame = { addCommand, addSimCommand: addMazeSim, fromFiles };
