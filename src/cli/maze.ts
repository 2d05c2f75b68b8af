import { type Command, Option } from "commander";
import { readBoard } from "../games/maze/file/read-board.ts";
import { mazeGame } from "../games/maze/game.ts";
import { generateBoard, type Wishes } from "../games/maze/generate/generate-board.ts";
import type { Setup } from "../games/maze/rules/state.ts";
import { oneLine } from "../kit/text.ts";
import { Run } from "../runs/run.ts";
import { boardMenu } from "../ui/maze/board-menu.ts";
import { type MazeRun, RunWithMap } from "../ui/maze/runs.ts";
import { MazeScreen } from "../ui/maze/screen.ts";
import type { Stage } from "../ui/stage.ts";
import type { TitleEntry } from "../ui/title-screen.ts";
import { bundledFiles } from "./bundled.ts";
import { writeOutput } from "./files.ts";
import { type BoardFlags, loadBoard, withBoardFlags } from "./maze-content.ts";
import { freshSeed, withExamples } from "./options.ts";
import { chosenSeed, dailyOption, type PlayFlags, play, withPlayFlags } from "./play.ts";

interface MazeFlags extends BoardFlags, PlayFlags {
  readonly scroll?: boolean;
  readonly out?: string;
  readonly list?: boolean;
}

export function addMaze(program: Command): void {
  const command = withBoardFlags(program.command("maze"))
    .description("find your way out of a hidden maze")
    .addOption(dailyOption())
    .addOption(new Option("--scroll", "play by typed lines, with a fresh map each move").conflicts(["plain", "json"]))
    .option("--out <file>", "write the board to a file instead of playing it")
    .option("--list", "list the bundled boards");
  withExamples(
    withPlayFlags(command).action(playMaze),
    "undercroft maze first-steps",
    "undercroft maze --warnings --size 12x8",
    "undercroft maze --seed 7 --out my-board.txt",
    "printf 'north\\ntake\\n' | undercroft maze my-board.txt --json",
  );
}

async function playMaze(name: string | undefined, flags: MazeFlags): Promise<void> {
  if (flags.list) return listBoards();
  const seed = chosenSeed(flags);
  const board = loadBoard(name, flags) ?? generateBoard(seed, flags);
  if (flags.out !== undefined) {
    const { writeBoard } = await import("../games/maze/file/write-board.ts");
    await writeOutput(flags.out, writeBoard(board), flags.force);
    return console.error(`Wrote ${oneLine(flags.out)}.`);
  }

  const dumb = process.env.TERM === "dumb" && process.stdin.isTTY && !flags.plain && !flags.json;
  const scrolls = flags.scroll || dumb;
  const game = mazeGame({ board, warnings: flags.warnings });
  const run = scrolls ? new RunWithMap(game, seed) : new Run(game, seed);
  await play(run, flags, { screen: () => mazeScreen(run, flags), lines: scrolls ? "scroll" : undefined });
}

function listBoards(): void {
  for (const { name, text } of bundledFiles("maze")) {
    const { width, height, introduction } = readBoard(text).content!;
    console.log(`${name.padEnd(16)}${`${width}x${height}`.padEnd(7)}${introduction[0]}`);
  }
}

function generatedRun(wishes: Wishes): MazeRun {
  const seed = freshSeed();
  return new Run(mazeGame({ board: generateBoard(seed, wishes), warnings: wishes.warnings }), seed);
}

function mazeScreen(run: MazeRun, wishes: Wishes): MazeScreen {
  return new MazeScreen(run, {
    generated: (stage) => stage.switchTo(mazeScreen(generatedRun(wishes), wishes)),
    bundled: chooseBundled,
  });
}

function chooseBundled(stage: Stage): void {
  const boards = bundledFiles("maze").map(({ text }) => readBoard(text).content!);
  const start = (setup: Setup): void =>
    stage.switchTo(mazeScreen(new Run(mazeGame(setup), freshSeed()), { warnings: setup.warnings }));
  stage.open(boardMenu(boards, start));
}

export function mazeTitleEntries(): TitleEntry[] {
  const generated =
    (wishes: Wishes): TitleEntry["choose"] =>
    (stage) =>
      stage.switchTo(mazeScreen(generatedRun(wishes), wishes));
  return [
    { key: "m", name: "The maze", about: "feel your way out, and trust to luck", choose: generated({}) },
    {
      key: "w",
      name: "The maze, with warnings",
      about: "read the signs, and never guess",
      choose: generated({ warnings: true }),
    },
    { key: "b", name: "Maze boards", about: "from a first lesson to a labyrinth", choose: chooseBundled },
  ];
}
