// Fuzzes the maze, on bundled, generated and unfair boards.
import fc from "fast-check";
import { bundled } from "#bundled";
import { type Board, SIDES } from "../src/games/maze/board.ts";
import { mazeGame } from "../src/games/maze/game.ts";
import { generateBoard } from "../src/games/maze/generate/generate-board.ts";
import { SIDE_RANGE } from "../src/games/maze/generate/plan.ts";
import type { MazeEvent, MazeState } from "../src/games/maze/rules/state.ts";
import type { MazeView } from "../src/games/maze/view.ts";
import { between, chance, pick, type Random } from "../src/kit/random.ts";
import { anyBoard, drawn } from "../tests/support/maze.ts";
import type { TargetFactory } from "./random-play.ts";

const ACTIONS = [...SIDES, "take", "back", "again"];
const ALWAYS = ["look", "map", "help", "quit"];
const OTHERS = ["go n", "take gold", "get the sword", "pick up it", "up", "northeast"];

function someBoard(random: Random, seed: string, warnings: boolean): Board {
  if (chance(random, 20)) return drawn(pick(random, bundled.boards)!.text);
  if (chance(random, 50)) return fc.sample(anyBoard(), { seed: between(random, 0, 1e9), numRuns: 1 })[0]!;
  const side = (): number => between(random, SIDE_RANGE.least, chance(random, 10) ? SIDE_RANGE.most : 8);
  return generateBoard(seed, { size: { width: side(), height: side() }, warnings });
}

export const mazeTarget: TargetFactory<MazeState, MazeEvent, MazeView> = (random, seed) => {
  const warnings = chance(random, 50);
  const game = mazeGame({ board: someBoard(random, seed, warnings), warnings });
  return {
    game,
    guess: () => pick(random, [...ACTIONS, ...ALWAYS, ...OTHERS])!,
    isAllowed(state, command) {
      if (ALWAYS.includes(command)) return true;
      return ACTIONS.includes(command) ? game.commands(game.view(state)).includes(command) : undefined;
    },
  };
};
