import { copyFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import { bundledPack } from "#bundled";
import { dungeonGame } from "../games/dungeon/game.ts";
import { F2018, S2017 } from "../games/dungeon/rlg327/formats.ts";
import { writeDungeonFile } from "../games/dungeon/rlg327/write-dungeon.ts";
import { firstLayout } from "../games/dungeon/rules/start.ts";
import type { Setup } from "../games/dungeon/rules/state.ts";
import { Run } from "../runs/run.ts";
import { DungeonScreen } from "../ui/dungeon/screen.ts";
import type { DungeonRun } from "../ui/dungeon/session.ts";
import type { TitleEntry } from "../ui/title-screen.ts";
import { type ContentFlags, dungeonPath, loadSetup, withContentFlags } from "./dungeon-content.ts";
import { onFile, writeOutput } from "./files.ts";
import { freshSeed, withExamples } from "./options.ts";
import { chosenSeed, dailyOption, type PlayFlags, play, withPlayFlags } from "./play.ts";
import { storedTips } from "./storage.ts";

interface DungeonFlags extends ContentFlags, PlayFlags {
  readonly save?: string | true;
  readonly assist?: boolean;
}

export function addDungeon(program: Command): void {
  const command = withContentFlags(program.command("dungeon"))
    .description("play the roguelike")
    .option("--save [file]", "write the first level as an RLG327 file (default: ~/.rlg327/dungeon)")
    .addOption(dailyOption())
    .option("--assist", "allow the keys that give the level away, without asking");
  withExamples(
    withPlayFlags(command).action(playDungeon),
    "undercroft dungeon --seed 7",
    "undercroft dungeon --monsters monster_desc.txt --objects object_desc.txt --load my.rlg327",
    "printf 'north\\nlook\\n' | undercroft dungeon --json",
  );
}

export async function playDungeon(flags: DungeonFlags): Promise<void> {
  const loaded = await loadSetup(flags);
  const setup: Setup = { ...loaded, assisted: loaded.assisted || flags.assist };
  const run = new Run(dungeonGame(setup), chosenSeed(flags));
  if (flags.save !== undefined) await saveFirstLevel(setup, run.seed, dungeonPath(flags.save));
  await play(run, flags, { screen: () => dungeonScreen(run) });
}

/** One entry for each kit. The first is highlighted, so a new player is one key from the map. */
export function dungeonTitleEntries(): TitleEntry[] {
  return Object.values(bundledPack.kits).map((kit, index) => ({
    key: String(index + 1),
    name: `The dungeon, as ${kit.name}`,
    about: kit.text,
    choose: (stage) =>
      stage.switchTo(dungeonScreen(new Run(dungeonGame({ pack: bundledPack, kit: kit.id }), freshSeed()))),
  }));
}

function dungeonScreen(run: DungeonRun): DungeonScreen {
  return new DungeonScreen(run, () => new Run(run.game, freshSeed()), storedTips());
}

/** The course's programs save over the same file every time, so this does too, but keeps the old one beside it. */
async function saveFirstLevel(setup: Setup, seed: string, path: string): Promise<void> {
  const layout = firstLayout(setup, seed);
  // Only S2017 can hold a level of that term's size.
  const { content } = writeDungeonFile(layout, layout.width > F2018.width ? S2017 : F2018);
  onFile(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) copyFileSync(path, `${path}.bak`);
  });
  await writeOutput(path, content!, true);
}
