// Each step from one save version of the dungeon to the next. A released step is never changed: add another.
// A step names the shapes that it reads for itself, since today's types will move on.
import * as v from "valibot";
import type { Migration } from "../../../kit/save-format.ts";
import { list, record, sameFor } from "../../../kit/stored-schema.ts";
import { MOST_LEVELS, MOST_VAULTS_PER_LEVEL } from "../content/model.ts";
import { MOST_CELLS } from "./content-schema.ts";
import { LONGEST_LIST } from "./effect-schema.ts";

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

type Entries = Readonly<Record<string, object>>;

/** The parts of version 3 that the step below adds to. */
interface PackWithoutRules
  extends Readonly<Record<"monsters" | "objects" | "conditions" | "kits" | "vaults", Entries>> {
  readonly hero: object;
  readonly levels: object[];
}
interface StateWithoutRules extends EarlyState {
  readonly hero: { readonly stats: object };
  readonly rosters: object[];
}

function withoutRulesSchema(): v.GenericSchema {
  const anything = v.looseObject({});
  const sections = sameFor(["monsters", "objects", "conditions", "kits"], record(anything, LONGEST_LIST));
  const vaults = record(v.looseObject({ legend: anything }), LONGEST_LIST);
  const state = v.looseObject({ hero: v.looseObject({ stats: anything }), rosters: list(anything, MOST_LEVELS) });
  const added = v.object({
    content: v.looseObject({ pack: v.looseObject({ ...sections, vaults, hero: anything }) }),
    state: v.optional(state),
  });
  const early = earlySchema();
  return v.custom((stored) => v.is(early, stored) && v.is(added, stored));
}

/** Version 4 adds rules, relics, abilities and themes. An earlier run gets none. */
const ADD_RULES: Migration = {
  accepts: v.lazy(withoutRulesSchema),
  migrate(stored) {
    const addTo = (entries: Iterable<object>, fields: () => object): void => {
      for (const entry of entries) Object.assign(entry, fields());
    };
    const { pack } = stored.content as { pack: PackWithoutRules };
    const { hero, monsters, objects, conditions, kits, vaults, levels } = pack;
    Object.assign(pack, { words: {}, themes: {} });
    addTo([hero, ...[monsters, objects, conditions].flatMap(Object.values)], () => ({ rules: [] }));
    addTo(Object.values(monsters), () => ({ omens: [] }));
    addTo(Object.values(kits), () => ({ abilities: [] }));
    for (const vault of Object.values(vaults)) {
      const letters = Object.entries((vault as { legend: object }).legend).map(([letter, id]) => [letter, [id]]);
      Object.assign(vault, { toll: 0, legend: Object.fromEntries(letters) });
    }
    addTo(levels, () => ({ hazards: {}, places: [], relics: 0, themes: [] }));
    const state = stored.state as StateWithoutRules | undefined;
    if (!state) return stored;
    Object.assign(state, { route: levels.map(() => null) });
    Object.assign(state.hero, { relics: [], readyAt: [] });
    Object.assign(state.hero.stats, { ignores: [] });
    addTo(state.rosters, () => ({ relics: [] }));
    addTo(state.levels.values(), () => ({ exits: [] }));
    return stored;
  },
};

export const MIGRATIONS: readonly Migration[] = [ADD_SIDES, ADD_FEATURES, ADD_RULES];
