import type { Command } from "commander";
import { withExamples } from "../options.ts";
import { addDungeonSim } from "./sim-dungeon.ts";
import { addMazeSim } from "./sim-maze.ts";

export function addSim(program: Command): void {
  const sim = program.command("sim").description("let a bot play many games, and see how it fares");
  for (const add of [addDungeonSim, addMazeSim]) add(sim);
  withExamples(sim, "undercroft sim dungeon --pack my-mod.yaml", "undercroft sim maze my-board.txt --games 20000");
}
