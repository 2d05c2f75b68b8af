import * as v from "valibot";
import type { GameDefinition } from "../../kit/game-definition.ts";
import { integer, list } from "../../kit/stored-schema.ts";
import { entryOf, MOST_LEVELS, MOST_PER_LEVEL, type Pack } from "./content/model.ts";
import { dungeonGame } from "./game.ts";
import type { Setup } from "./rules/state.ts";
import { DUNGEON_SAVE_FORMAT } from "./save/format.ts";

export interface BundledPack {
  readonly pack: Pack;
  /** By name, the sections of the pack that each small bundled pack changes. */
  readonly difficulties: Readonly<Record<string, Partial<Pack>>>;
}

/** Gives nothing for a difficulty that does not exist. */
export function packAt({ pack, difficulties }: BundledPack, difficulty: unknown): Pack | undefined {
  if (difficulty === undefined) return pack;
  const changes = typeof difficulty === "string" ? entryOf(difficulties, difficulty) : undefined;
  return changes && { ...pack, ...changes };
}

export function isKit(pack: Pack, kit: unknown): kit is string {
  return typeof kit === "string" && Object.hasOwn(pack.kits, kit);
}

/** For a flag that may be repeated. */
const MOST_REPEATS = 100_000;

function launchSchema(): v.GenericSchema {
  const text = v.optional(v.string());
  const texts = v.optional(list(v.string(), MOST_REPEATS));
  const count = v.optional(integer(0, MOST_PER_LEVEL));
  const depth = v.optional(integer(1, MOST_LEVELS));
  const files = { pack: texts, monsters: text, objects: text, load: text };
  return v.object({ ...files, kit: text, difficulty: text, spawn: texts, nummon: count, objcount: count, depth });
}

export const DUNGEON: GameDefinition<Setup, BundledPack> = {
  name: "dungeon",
  title: "The dungeon",
  sourceFlag: "pack",
  takesManySources: true,
  usesSeed: true,
  saveFormat: DUNGEON_SAVE_FORMAT,
  launchSchema: v.lazy(launchSchema),
  fromContent: dungeonGame,
  fromBundled(bundled, { sources, options: { kit, difficulty, ...others } }) {
    const pack = packAt(bundled, difficulty);
    if (!pack || Object.keys({ ...sources, ...others }).length > 0) return undefined;
    if (!kit) return dungeonGame({ pack });
    return isKit(pack, kit) ? dungeonGame({ pack, kit }) : undefined;
  },
  withOptions: (setup, { kit }) => (isKit(setup.pack, kit) ? { ...setup, kit } : setup),
  titleOf: ({ pack }) => pack.title,
  bundledNames: ({ pack }) => Object.keys(pack.kits),
  defaultSources: () => ({}),
};
