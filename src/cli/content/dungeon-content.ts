// The flags that say what a dungeon holds, which playing and simulating share.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { bundled, bundledPack } from "#bundled";
import { isSingular, MOST_LEVELS, MOST_PER_LEVEL, type Pack } from "../../games/dungeon/content/model.ts";
import { packAt } from "../../games/dungeon/definition.ts";
import { readMonsterDescriptions, readObjectDescriptions } from "../../games/dungeon/rlg327/read-descriptions.ts";
import { readDungeonFile } from "../../games/dungeon/rlg327/read-dungeon.ts";
import { type Descriptions, withDescriptions } from "../../games/dungeon/rlg327/with-descriptions.ts";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import { listed, quoted } from "../../kit/english.ts";
import type { Reading } from "../../kit/problems.ts";
import { didYouMean } from "../../kit/suggest.ts";
import { FileFailure, usageFailure } from "../failure.ts";
import { contentOf, readBytes, readText } from "../files.ts";
import { repeated, wholeNumber } from "../options.ts";

export interface ContentFlags {
  readonly pack?: readonly string[];
  readonly monsters?: string;
  readonly objects?: string;
  readonly rlg327?: boolean;
  readonly load?: string | true;
  readonly nummon?: number;
  readonly objcount?: number;
  readonly kit?: string;
  readonly difficulty?: string;
  readonly depth?: number;
  readonly spawn?: readonly string[];
  readonly assist?: boolean;
}

export function packOption(
  description = "lay a pack, or a folder of its files, over the game; may be repeated",
): Option {
  return new Option("--pack <path>", description).argParser(repeated);
}

export function withContentFlags(command: Command): Command {
  return command
    .addOption(packOption())
    .option("--monsters <file>", "use the monsters of an RLG327 description file")
    .option("--objects <file>", "use the objects of an RLG327 description file")
    .option("--rlg327", "use monster_desc.txt and object_desc.txt from ~/.rlg327")
    .option("--load [file]", "start on an RLG327 dungeon file (default: ~/.rlg327/dungeon)")
    .option("--nummon <n>", "exactly this many monsters on each level, and no hunters", wholeNumber(0, MOST_PER_LEVEL))
    .option(
      "--objcount <n>",
      "exactly this many objects on each level, and no ore or wares",
      wholeNumber(0, MOST_PER_LEVEL),
    )
    .option("--kit <name>", `how the hero starts: ${listed(Object.keys(bundledPack.kits), "or")}`)
    .addOption(
      new Option("--difficulty <name>", "play a gentler or a harder game").choices(Object.keys(bundled.difficulties)),
    )
    .option("--depth <n>", "start on this level (an assisted run)", wholeNumber(1, MOST_LEVELS))
    .option(
      "--spawn <id>",
      "put a monster, an object or terrain beside the hero (an assisted run); may be repeated",
      repeated,
    );
}

/** The path at which the RLG327 course keeps a file of this name. */
function coursePath(name: string): string {
  return join(homedir(), ".rlg327", name);
}

/** The value of `--load` or `--save`, either of which may be given with no file. */
export function dungeonPath(flag: string | true): string {
  return flag === true ? coursePath("dungeon") : flag;
}

export function loadDescriptions({ monsters, objects, rlg327 }: ContentFlags): Descriptions {
  const inCourseFolder = (name: string): string | undefined =>
    rlg327 && existsSync(coursePath(name)) ? coursePath(name) : undefined;
  const paths = {
    monsters: monsters ?? inCourseFolder("monster_desc.txt"),
    objects: objects ?? inCourseFolder("object_desc.txt"),
  };
  if (rlg327 && !paths.monsters && !paths.objects) {
    throw new FileFailure(
      coursePath("monster_desc.txt"),
      "there is no such file, nor object_desc.txt",
      "put them there, or name others with --monsters and --objects",
    );
  }
  const load = <Kinds>(path: string | undefined, read: (text: string) => Reading<Kinds>): Kinds | undefined =>
    path === undefined ? undefined : contentOf(path, read(readText(path).text));
  return {
    monsters: load(paths.monsters, readMonsterDescriptions),
    objects: load(paths.objects, readObjectDescriptions),
  };
}

export async function loadPacks(paths: readonly string[] = [], first: Pack = bundledPack): Promise<Pack> {
  if (paths.length === 0) return first;
  // The bundled game starts sooner without the YAML reader.
  const [{ readPack }, { readYamlFiles }] = await Promise.all([
    import("../../games/dungeon/content/read-pack.ts"),
    import("./yaml-files.ts"),
  ]);
  return paths.reduce((base, path) => contentOf(path, readPack(readYamlFiles(path), base)), first);
}

export function checkDepth({ levels }: Pack, depth = 1): void {
  if (depth > levels.length)
    throw usageFailure(`there is no level ${depth}`, `give a --depth from 1 to ${levels.length}`);
}

/** The id of the entry that a flag names, by its id or its name, in any letter case. */
function idNamed(typed: string, noun: string, entries: readonly { id: string; name: string }[]): string {
  const named =
    entries.find(({ id }) => id === typed) ??
    entries.find(({ id, name }) => [id, name].some((text) => text.toLowerCase() === typed.toLowerCase()));
  if (named) return named.id;
  const ids = entries.map(({ id }) => id);
  const otherwise =
    ids.length === 0
      ? "leave the flag out"
      : ids.length > 10
        ? "give its name as the game shows it, or its id"
        : `use ${listed(ids, "or")}`;
  throw usageFailure(`there is no ${noun} ${quoted(typed)}`, didYouMean(typed, ids, otherwise));
}

function spawnIds(pack: Pack, typed: readonly string[]): string[] {
  const kinds = [...Object.values(pack.objects), ...Object.values(pack.monsters)];
  const ids = typed.map((text) =>
    idNamed(text, "monster, object or terrain", [...kinds, ...Object.values(pack.terrain)]),
  );
  const twice = kinds.find((kind) => isSingular(kind) && ids.indexOf(kind.id) !== ids.lastIndexOf(kind.id));
  if (twice) throw usageFailure(`a run can hold only one ${quoted(twice.id)}`, "spawn it once");
  return ids;
}

/** A pack, and what the flags choose from it. */
export function choicesFrom(pack: Pack, flags: ContentFlags): Setup {
  checkDepth(pack, flags.depth);
  return {
    pack,
    kit: flags.kit === undefined ? undefined : idNamed(flags.kit, "kit", Object.values(pack.kits)),
    firstDepth: flags.depth,
    spawn: flags.spawn && spawnIds(pack, flags.spawn),
  };
}

export async function loadSetup(flags: ContentFlags): Promise<Setup> {
  const { pack, ...choices } = choicesFrom(
    withDescriptions(await loadPacks(flags.pack, packAt(bundled, flags.difficulty)), loadDescriptions(flags)),
    flags,
  );
  const path = flags.load === undefined ? undefined : dungeonPath(flags.load);
  return {
    pack,
    firstLayout: path === undefined ? undefined : contentOf(path, readDungeonFile(readBytes(path))).layout,
    monsterCount: flags.nummon,
    objectCount: flags.objcount,
    ...choices,
    assisted: flags.assist || flags.depth !== undefined || flags.spawn !== undefined,
  };
}
