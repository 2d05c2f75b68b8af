import type { GameDefinition } from "../../kit/game-definition.ts";
import type { Pack } from "./content/model.ts";
import { dungeonGame } from "./game.ts";
import type { Setup } from "./rules/state.ts";
import { DUNGEON_SAVE_FORMAT } from "./save/format.ts";

export interface BundledPack {
  readonly pack: Pack;
}

export function isKit(pack: Pack, kit: unknown): kit is string {
  return typeof kit === "string" && Object.hasOwn(pack.kits, kit);
}

export const DUNGEON: GameDefinition<Setup, BundledPack> = {
  name: "dungeon",
  title: "The dungeon",
  sourceFlag: "pack",
  takesManySources: true,
  usesSeed: true,
  saveFormat: DUNGEON_SAVE_FORMAT,
  fromContent: dungeonGame,
  fromBundled({ pack }, { sources, options: { kit, ...others } }) {
    if (Object.keys({ ...sources, ...others }).length > 0) return undefined;
    if (!kit) return dungeonGame({ pack });
    return isKit(pack, kit) ? dungeonGame({ pack, kit }) : undefined;
  },
  withOptions: (setup, { kit }) => (isKit(setup.pack, kit) ? { ...setup, kit } : setup),
  titleOf: ({ pack }) => pack.title,
  bundledNames: ({ pack }) => Object.keys(pack.kits),
  defaultSources: () => ({}),
};
