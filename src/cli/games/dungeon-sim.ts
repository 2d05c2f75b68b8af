import type { Command } from "commander";
import { DUNGEON_BOTS } from "../../games/dungeon/bots/simulation.ts";
import { type ContentFlags, choicesFrom, loadPacks, loadSetup, withContentFlags } from "../content/dungeon-content.ts";
import { withExamples } from "../options.ts";
import { type SimFlags, simulate, withSimFlags } from "../simulate.ts";

interface DungeonSimFlags extends ContentFlags, SimFlags {
  readonly versus?: string;
}

async function simulateDungeon(flags: DungeonSimFlags): Promise<void> {
  const content = await loadSetup(flags);
  if (flags.versus === undefined) return simulate({ game: "dungeon", content }, flags);
  const changed = { ...content, ...choicesFrom(await loadPacks([flags.versus], content.pack), flags) };
  return simulate({ game: "dungeon", content }, flags, { game: "dungeon", content: changed });
}

export function addDungeonSim(sim: Command): void {
  const command = withSimFlags(withContentFlags(sim.command("dungeon")), Object.keys(DUNGEON_BOTS), 200)
    .description("play whole runs, to learn whether a pack can be beaten and what kills")
    .option("--versus <pack>", "play every seed again with this pack laid on top, and say what it changed")
    .action(simulateDungeon);
  withExamples(
    command,
    "undercroft sim dungeon --games 500 --seed 1",
    "undercroft sim dungeon --versus my-mod.yaml",
    "undercroft sim dungeon --games 20 --seed 1 --each",
    "undercroft sim dungeon --watch 1/17",
    "undercroft sim dungeon --pack my-mod.yaml --bot reckless --json",
  );
}
