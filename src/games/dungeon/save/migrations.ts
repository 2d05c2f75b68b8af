// Each step from one save version of the dungeon to the next. A released step is never changed: add another.
// A step names the shapes that it reads for itself, since today's types will move on.
import * as v from "valibot";
import type { Migration } from "../../../kit/save-format.ts";
import { list } from "../../../kit/stored-schema.ts";
import { MOST_LEVELS, MOST_VAULTS_PER_LEVEL } from "../content/model.ts";
import { MOST_CELLS } from "./content-schema.ts";

/** The parts of versions 1 and 2 that the steps below add to. */
interface EarlyContent {
  readonly pack: { readonly levels: object[] };
}

interface EarlyLevel {
  readonly hardness: Uint8Array;
  readonly monsters: object[];
  readonly vaults: { readonly entombed: object[] }[];
}

interface EarlyState {
  readonly turn: unknown;
  readonly hero: object;
  readonly levels: Map<unknown, EarlyLevel>;
}

function earlySchema(): v.GenericSchema {
  const anything = v.looseObject({});
  const creatures = list(anything, MOST_CELLS);
  const vaults = list(v.looseObject({ entombed: creatures }), MOST_VAULTS_PER_LEVEL);
  const level = v.looseObject({ hardness: v.instance(Uint8Array), monsters: creatures, vaults });
  return v.object({
    content: v.looseObject({ pack: v.looseObject({ levels: list(anything, MOST_LEVELS) }) }),
    state: v.optional(v.looseObject({ hero: anything, levels: v.map(v.unknown(), level) })),
  });
}

function monstersOf({ levels }: EarlyState): object[] {
  return [...levels.values()].flatMap(({ monsters, vaults }) => [
    ...monsters,
    ...vaults.flatMap(({ entombed }) => entombed),
  ]);
}

/** Version 2 gives every creature a side, and the hero an id. */
const ADD_SIDES: Migration = {
  accepts: v.lazy(earlySchema),
  migrate(stored) {
    const state = stored.state as EarlyState | undefined;
    if (!state) return stored;
    Object.assign(state.hero, { id: 0, side: "hero" });
    for (const monster of monstersOf(state)) Object.assign(monster, { side: "dungeon" });
    return stored;
  },
};

/** Version 3 adds a pack's terrain, sounds and the light that can be put out. An earlier run gets no terrain. */
const ADD_FEATURES: Migration = {
  accepts: v.lazy(earlySchema),
  migrate(stored) {
    const { pack } = stored.content as EarlyContent;
    for (const each of [pack, ...pack.levels]) Object.assign(each, { terrain: {} });
    const state = stored.state as EarlyState | undefined;
    if (!state) return stored;
    const never = -1000;
    Object.assign(state.hero, { steadyUntil: never, lightOut: false });
    for (const monster of monstersOf(state))
      Object.assign(monster, { steadyUntil: never, followsUntil: never, owesBlow: false });
    for (const level of state.levels.values()) {
      const flags = new Uint8Array(level.hardness.length);
      Object.assign(level, { features: new Map(), knownFeatures: new Map(), flags, active: new Set(), pockets: [] });
      Object.assign(level, { sounds: [], turns: 0, leftAt: state.turn });
    }
    return stored;
  },
};

export const MIGRATIONS: readonly Migration[] = [ADD_SIDES, ADD_FEATURES];
