import type { Command } from "commander";
import { DUNGEON_BOTS } from "../../games/dungeon/bots/simulation.ts";
import { type ContentFlags, loadSetup, withContentFlags } from "../content/dungeon-content.ts";
import { withExamples } from "../options.ts";
import { type SimFlags, simulate, withSimFlags } from "../simulate.ts";

export function addDungeonSim(sim: Command): void {
  const command = withSimFlags(withContentFlags(sim.command("dungeon")), Object.keys(DUNGEON_BOTS), 200)
    .description("play whole runs, to learn whether a pack can be beaten and what kills")
    .action(async (flags: ContentFlags & SimFlags) =>
      simulate({ game: "dungeon", content: await loadSetup(flags) }, flags, { hasLevels: true }),
    );
  withExamples(
    command,
    "undercroft sim dungeon --games 500 --seed 1",
    "undercroft sim dungeon --pack my-mod.yaml --bot reckless --json",
  );
}
