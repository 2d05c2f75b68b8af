import type { Command } from "commander";
import { dungeonGame } from "../../games/dungeon/game.ts";
import type { AnyGame } from "../../kit/game.ts";
import type { LaunchOptions } from "../../kit/game-definition.ts";
import { type ContentFlags, dungeonPath, loadSetup, withContentFlags } from "../content/dungeon-content.ts";
import { sourceAt } from "../content/sources.ts";
import { withExamples } from "../options.ts";
import { dailyOption, type PlayFlags, withPlayFlags } from "../play/flags.ts";
import type { CliGame, Play } from "./cli-game.ts";
import { firstLevelOutput } from "./dungeon-first-level.ts";
import { addDungeonSim } from "./dungeon-sim.ts";

interface DungeonFlags extends ContentFlags, PlayFlags {
  readonly save?: string | true;
}

function addCommand(program: Command, play: Play): void {
  const command = withContentFlags(program.command("dungeon"))
    .description("play the roguelike")
    .option("--save [file]", "write the first level as an RLG327 file (default: ~/.rlg327/dungeon)")
    .addOption(dailyOption())
    .option("--assist", "allow the keys that give the level away, without asking");
  withExamples(
    withPlayFlags(command).action((flags: DungeonFlags) => playDungeon(play, flags)),
    "undercroft dungeon --seed 7",
    "undercroft dungeon --monsters monster_desc.txt --objects object_desc.txt --load my.rlg327",
    "printf 'north\\nlook\\n' | undercroft dungeon --json",
  );
}

function playDungeon(play: Play, flags: DungeonFlags): Promise<void> {
  const { pack, monsters, objects, rlg327, load, nummon, objcount, kit, difficulty, depth, spawn, assist, save } =
    flags;
  const sources = {
    pack: pack?.map(sourceAt),
    monsters: monsters && sourceAt(monsters),
    objects: objects && sourceAt(objects),
    load: load && sourceAt(dungeonPath(load)),
    rlg327,
  };
  const output = save === undefined ? undefined : firstLevelOutput(dungeonPath(save), save === true || flags.force);
  return play({ sources, options: { nummon, objcount, kit, difficulty, depth, spawn, assist } }, flags, output);
}

async function fromFiles({ sources, options }: LaunchOptions): Promise<AnyGame> {
  return dungeonGame(await loadSetup({ ...sources, ...options } as ContentFlags));
}

export const DUNGEON_CLI: CliGame = { addCommand, addSimCommand: addDungeonSim, fromFiles };
