// Each step from one save version of the dungeon to the next. A released step is never changed: add another.
// A step names the shapes that it reads for itself, since today's types will move on.
import * as v from "valibot";
import type { Migration } from "../../../kit/save-format.ts";
import { list } from "../../../kit/stored-schema.ts";
import { MOST_VAULTS_PER_LEVEL } from "../content/model.ts";
import { MOST_CELLS } from "./content-schema.ts";

function version1Schema(): v.GenericSchema {
  const creatures = list(v.looseObject({}), MOST_CELLS);
  const vaults = list(v.looseObject({ entombed: creatures }), MOST_VAULTS_PER_LEVEL);
  const levels = v.map(v.unknown(), v.looseObject({ monsters: creatures, vaults }));
  return v.object({ state: v.optional(v.looseObject({ hero: v.looseObject({}), levels })) });
}

interface StateVersion1 {
  readonly hero: object;
  readonly levels: Map<unknown, { monsters: object[]; vaults: { entombed: object[] }[] }>;
}

/** Version 2 gives every creature a side, and the hero an id. */
const ADD_SIDES: Migration = {
  accepts: v.lazy(version1Schema),
  migrate(stored) {
    const state = stored.state as StateVersion1 | undefined;
    if (!state) return stored;
    Object.assign(state.hero, { id: 0, side: "hero" });
    for (const { monsters, vaults } of state.levels.values()) {
      for (const monster of [...monsters, ...vaults.flatMap(({ entombed }) => entombed)])
        Object.assign(monster, { side: "dungeon" });
    }
    return stored;
  },
};

export const MIGRATIONS: readonly Migration[] = [ADD_SIDES];
