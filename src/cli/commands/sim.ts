import type { Command } from "commander";
import { GAME_NAMES } from "../../kit/game.ts";
import { CLI_GAMES } from "../games/catalogue.ts";
import { withExamples } from "../options.ts";

export function addSim(program: Command): void {
  const sim = program.command("sim").description("let a bot play many games, and see how it fares");
  for (const game of GAME_NAMES) CLI_GAMES[game].addSimCommand?.(sim);
  withExamples(sim, "undercroft sim dungeon --pack my-mod.yaml", "undercroft sim maze my-board.txt --games 20000");
}
