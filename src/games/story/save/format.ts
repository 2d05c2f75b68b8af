// A story is stored as its `Story` model and its `StoryState`, field for field.
import * as v from "valibot";
import type { SaveFormat } from "../../../kit/save-format.ts";
import type { Story } from "../content/model.ts";
import type { StoryState } from "../play/state.ts";
import { findContentFault } from "./content-faults.ts";
import { contentSchema } from "./content-schema.ts";
import { MIGRATIONS } from "./migrations.ts";
import { findStateFault } from "./state-faults.ts";
import { stateSchema } from "./state-schema.ts";

export const STORY_SAVE_FORMAT: SaveFormat<Story, StoryState> = {
  migrations: MIGRATIONS,
  // The schemas are built only when a file is opened, so that they cost nothing at start-up.
  content: v.lazy(contentSchema),
  state: v.lazy(stateSchema),
  stateSharesParts: true,
  findFault: (story, state) => findContentFault(story) ?? (state && findStateFault(story, state)),
};
