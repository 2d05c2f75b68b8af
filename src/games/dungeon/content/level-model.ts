// The plan of a level, and the themes that can be laid over it.
import type { Effect } from "./effect-model.ts";
import type { Drawable } from "./model.ts";

export const STYLES = ["rooms", "caves", "fortress"] as const;
export type LevelStyle = (typeof STYLES)[number];

/** In a level's list of vaults or themes, this stands for a draw by rarity. */
export const ANY = "any";

export interface LevelPlan {
  readonly name: string;
  /** Told on the first arrival. */
  readonly text: string;
  readonly style: LevelStyle;
  readonly monsters: number;
  readonly objects: number;
  readonly buried: number;
  readonly vaults: readonly string[];
  /** The turns of quiet before its hunters start to come, or 0 if they never do. */
  readonly quiet: number;
  readonly hunters: readonly string[];
  /** Happens to the hero on first coming down to it. */
  readonly arrival: readonly Effect[];
  /** How many patches of each kind of feature it has. With none, its vaults have none either. */
  readonly terrain: Readonly<Record<string, number>>;
  /** More patches, each of which starts beside a monster. */
  readonly hazards: Readonly<Record<string, number>>;
  /** Ids of monsters and objects that it always has. They count among its numbers. */
  readonly places: readonly string[];
  /** How many relics lie where the hero arrives. Only one can be taken. */
  readonly relics: number;
  /** The ids of the themes that it may have. */
  readonly themes: readonly string[];
}

export const PLAN_COUNTS = ["monsters", "objects", "buried", "quiet"] as const;

/** One way for a level to be. Where a level may have several, the stairs above it offer two. */
export interface Theme extends Drawable, Pick<LevelPlan, "name" | "text" | "terrain" | "hazards" | "arrival"> {
  /** What its stairway promises: "flooded and rich". */
  readonly sign: string;
  readonly style?: LevelStyle;
  /** Ids of the monsters and objects that it favours. */
  readonly favours: readonly string[];
  /** The level has `vaultCount` of these, as well as its own. */
  readonly vaults: readonly string[];
  readonly vaultCount: number;
  /** Added to the level's own numbers. */
  readonly more: Readonly<Partial<Record<(typeof PLAN_COUNTS)[number], number>>>;
}
