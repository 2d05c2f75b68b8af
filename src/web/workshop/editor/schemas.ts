// The kinds of file that have a schema, from which the editor takes all its help.
import type * as v from "valibot";
import { bundled } from "#bundled";
import { TRIGGER } from "../../../games/dungeon/content/feature-model.ts";
import { packFileSchema } from "../../../games/dungeon/content/schema.ts";
import { storyFileSchema } from "../../../games/story/content/schema.ts";
import { DIRECTIONS } from "../../../games/story/parser/verbs.ts";

interface FileSchema {
  readonly schema: v.GenericSchema;
  /** The content that a file of this kind is laid over. Its sections have the names that a file's do. */
  readonly base?: object;
  /** Ids that the rules themselves give, by what the schema calls their kind. */
  readonly builtIn?: Readonly<Record<string, readonly string[]>>;
}

export const SCHEMAS: Readonly<Record<string, FileSchema>> = {
  pack: { schema: packFileSchema, base: bundled.pack, builtIn: { triggers: Object.values(TRIGGER) } },
  story: { schema: storyFileSchema, builtIn: { directions: DIRECTIONS.map((forms) => forms.split(",")[0]!) } },
};
