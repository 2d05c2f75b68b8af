import { copyFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import { dungeonGame } from "../../games/dungeon/game.ts";
import { F2018, S2017 } from "../../games/dungeon/rlg327/formats.ts";
import { writeDungeonFile } from "../../games/dungeon/rlg327/write-dungeon.ts";
import { firstLayout } from "../../games/dungeon/rules/start.ts";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import type { AnyGame } from "../../kit/game.ts";
import type { LaunchOptions } from "../../kit/game-definition.ts";
import { type ContentFlags, dungeonPath, loadSetup, withContentFlags } from "../content/dungeon-content.ts";
import { sourceAt } from "../content/sources.ts";
import { onFile, writeOutput } from "../files.ts";
import { withExamples } from "../options.ts";
import { dailyOption, type PlayFlags, withPlayFlags } from "../play/flags.ts";
import type { CliGame, Play } from "./cli-game.ts";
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
  const { pack, monsters, objects, rlg327, load, nummon, objcount, kit, depth, spawn, assist, save } = flags;
  const sources = {
    pack: pack?.map(sourceAt),
    monsters: monsters && sourceAt(monsters),
    objects: objects && sourceAt(objects),
    load: load && sourceAt(dungeonPath(load)),
    rlg327,
  };
  return play({ sources, options: { nummon, objcount, kit, depth, spawn, assist } }, flags, ({ run }) => {
    if (save !== undefined) saveFirstLevel(run.game.content as Setup, run.seed, dungeonPath(save));
  });
}

/**
 * Writes the first level as an RLG327 file. The course's programs overwrite one file each time, so this does too, but
 * keeps a `.bak`.
 */
function saveFirstLevel(setup: Setup, seed: string, path: string): void {
  const layout = firstLayout(setup, seed);
  // Only S2017 can hold a level of that term's size.
  const { content } = writeDungeonFile(layout, layout.width > F2018.width ? S2017 : F2018);
  onFile(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) copyFileSync(path, `${path}.bak`);
  });
  writeOutput(path, content!, true);
}

async function fromFiles({ sources, options }: LaunchOptions): Promise<AnyGame> {
  return dungeonGame(await loadSetup({ ...sources, ...options } as ContentFlags));
}

export const DUNGEON_CLI: CliGame = { addCommand, addSimCommand: addDungeonSim, fromFiles };
