// How a dungeon run is stored. The schemas are built when a save is first opened, so a new game does not wait for them.
import * as v from "valibot";
import type { SaveFormat } from "../../../kit/save-format.ts";
import type { DungeonState, Setup } from "../rules/state.ts";
import { setupSchema } from "./content-schema.ts";
import { setupFaults, stateFaults } from "./faults.ts";
import { MIGRATIONS } from "./migrations.ts";
import { stateSchema } from "./state-schema.ts";

export const DUNGEON_SAVE_FORMAT: SaveFormat<Setup, DungeonState> = {
  migrations: MIGRATIONS,
  content: v.lazy(setupSchema),
  state: v.lazy(stateSchema),
  findFault(setup, state) {
    const [setupFault] = setupFaults(setup);
    if (setupFault || !state) return setupFault;
    const [stateFault] = stateFaults(setup, state);
    return stateFault;
  },
};
