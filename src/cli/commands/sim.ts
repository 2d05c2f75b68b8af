import type { Command } from "commander";
import { addDungeonSim } from "../games/dungeon-sim.ts";
import { addMazeSim } from "../games/maze-sim.ts";
import { withExamples } from "../options.ts";

export function addSim(program: Command): void {
  const sim = program.command("sim").description("let a bot play many games, and see how it fares");
  for (const add of [addDungeonSim, addMazeSim]) add(sim);
  withExamples(sim, "undercroft sim dungeon --pack my-mod.yaml", "undercroft sim maze my-board.txt --games 20000");
}
