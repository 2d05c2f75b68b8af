// Checking the largest boards, generating default ones, and simulating. Whole commands include Node's start.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Board, Thing } from "../../src/games/maze/board.ts";
import { writeBoard } from "../../src/games/maze/file/write-board.ts";
import { carve } from "../../src/games/maze/generate/carve.ts";
import { generateBoard } from "../../src/games/maze/generate/generate-board.ts";
import type { Size } from "../../src/kit/grid.ts";
import { pick, randomStream } from "../../src/kit/random.ts";
import { type Figure, median, type Suite } from "../measure.ts";

const RUNS = 5;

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

function milliseconds(task: (run: number) => unknown, runs = RUNS): number {
  return median(
    Array.from({ length: runs }, (_, run) => {
      const start = performance.now();
      task(run);
      return performance.now() - start;
    }),
  );
}

function command(work: string, args: string[], status: number, atMost: number): Figure {
  const value = milliseconds(() => {
    const result = spawnSync(process.execPath, ["dist/undercroft.cjs", ...args], { env: {}, encoding: "utf8" });
    if (result.status !== status) throw new Error(`${work} failed: ${result.stderr}${result.stdout}`);
  });
  return { work, value, unit: "ms", note: `the whole command, median of ${RUNS}`, target: { atMost } };
}

export const suite: Suite = () => {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-bench-"));
  const saved = (side: number): string => {
    const path = join(folder, `${side}.txt`);
    writeFileSync(path, crowdedBoard({ width: side, height: side }));
    return path;
  };
  try {
    const generating = milliseconds((run) => generateBoard(`bench ${run}`), 201);
    return [
      command("Check a crowded 256x256 board", ["check", saved(256)], 0, 1000),
      command("Refuse a 600x600 board", ["check", saved(600)], 1, 500),
      command("Simulate 20,000 games on a 7x7 board", ["sim", "maze", "hoard", "--games", "20000"], 0, 5000),
      { work: "Generate an 8x8 board", value: generating, unit: "ms", note: "median of 201" },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
};
