import type { Command } from "commander";
import { MAZE_BOTS } from "../../games/maze/bots/simulation.ts";
import { type BoardFlags, loadBoard, withBoardFlags } from "../content/maze-content.ts";
import { withExamples } from "../options.ts";
import { type SimFlags, simulate, withSimFlags } from "../simulate.ts";

export function addMazeSim(sim: Command): void {
  const command = withSimFlags(withBoardFlags(sim.command("maze")), Object.keys(MAZE_BOTS), 2000)
    .description("explore one board many times, or a new board each game")
    .action((name: string | undefined, flags: BoardFlags & SimFlags) => {
      const content = { board: loadBoard(name, flags), size: flags.size, warnings: flags.warnings };
      return simulate({ game: "maze", content }, flags);
    });
  withExamples(
    command,
    "undercroft sim maze my-board.txt --games 20000",
    "undercroft sim maze --size 12x12 --warnings --bot careful --json",
  );
}
