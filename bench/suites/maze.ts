// Checking the largest boards, generating default ones, and simulating. Whole commands include Node's start.
import type { Board, Thing } from "../../src/games/maze/board.ts";
import { writeBoard } from "../../src/games/maze/file/write-board.ts";
import { carve } from "../../src/games/maze/generate/carve.ts";
import { generateBoard } from "../../src/games/maze/generate/generate-board.ts";
import type { Size } from "../../src/kit/grid.ts";
import { pick, randomStream } from "../../src/kit/random.ts";
import { type Figure, medianTime, row, type Suite, wholeCommand, withFile } from "../measure.ts";

/** Every room is in reach and two in three hold something, so no search can stop early. */
function crowdedBoard(size: Size): string {
  const random = randomStream("bench", "maze");
  const walls = carve(random, size, size.width * size.height);
  const choices: Thing[] = ["nothing", "nothing", "kobold", "kobold", "ogre", "gold"];
  const things = Array.from(walls, (_, cell): Thing => (cell % 5000 === 4999 ? "sword" : pick(random, choices)!));
  things[0] = "nothing";
  things[things.length - 1] = "exit";
  const board: Board = { title: "", introduction: [], ...size, start: 0, walls, things, gold: new Map() };
  return writeBoard(board);
}

function checking(work: string, side: number, status: number, atMost: number): Figure {
  return withFile(crowdedBoard({ width: side, height: side }), (path) =>
    wholeCommand(work, ["check", path], status, atMost),
  );
}

export const suite: Suite = () => [
  row("Check a crowded 256x256 board", (work) => checking(work, 256, 0, 1000)),
  row("Refuse a 600x600 board", (work) => checking(work, 600, 1, 500)),
  row("Simulate 20,000 games on a 7x7 board", (work) =>
    wholeCommand(work, ["sim", "maze", "hoard", "--games", "20000"], 0, 5000),
  ),
  row("Generate an 8x8 board", (work) => ({
    work,
    value: medianTime((run) => generateBoard(`bench ${run}`), 201),
    unit: "ms",
    note: "median of 201",
  })),
];
