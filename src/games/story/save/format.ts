import * as v from "valibot";
import type { SaveFormat } from "../../../kit/save-format.ts";

// PLACEHOLDER: it accepts anything.
export const STORY_SAVE_FORMAT: SaveFormat = {
  migrations: [],
  content: v.unknown(),
  state: v.unknown(),
  findFault: () => undefined,
};
