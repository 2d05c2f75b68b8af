import type { Noun } from "../../../kit/english.ts";
import type { Cell, Direction } from "../../../kit/grid.ts";
import type { Creature, Item, Monster, Overlay, Side } from "./state.ts";
import { HERO_ID } from "./state.ts";

export type Topic =
  | "look"
  | "map"
  | "inventory"
  | "equipment"
  | "monsters"
  | "character"
  | "objects"
  | "exits"
  | "terrain"
  | "health"
  | "odds"
  | "relics";

export const HELP_PAGES = ["moving", "fighting", "objects", "looking", "assisted"] as const;
export type HelpPage = (typeof HELP_PAGES)[number];

/** Why a command of many turns stopped. */
export type Stop =
  "danger" | "hurt" | "news" | "gear" | "explored" | "arrived" | "rested" | "junction" | "blocked" | "limit";

/** One creature, as it was when an event happened. It may have moved or died since. */
export interface CreatureRef {
  readonly id: number;
  /** The id of its kind of monster. The hero has none. */
  readonly kind: string | undefined;
  readonly side: Side;
  readonly cell: Cell;
}

export interface MonsterRef extends CreatureRef {
  readonly kind: string;
}

export function refTo(creature: Monster): MonsterRef;
export function refTo(creature: Creature): CreatureRef;
export function refTo(creature: Creature): CreatureRef {
  return { id: creature.id, kind: (creature as Partial<Monster>).kind, side: creature.side, cell: creature.cell };
}

export interface AttackEvent {
  readonly type: "attacked";
  readonly who: CreatureRef;
  readonly target: CreatureRef;
  /** As it follows the attacker's name: "bites", or for the hero, "hit". */
  readonly verb: string;
  /** Missing from a miss. */
  readonly damage: number | undefined;
}

export type MonsterEvent =
  | AttackEvent
  | { readonly type: "sighted"; readonly who: MonsterRef; readonly asleep: boolean }
  | {
      readonly type: "evaded" | "killed" | "followed" | "struck-back" | "woke" | "split" | "slipped-past" | "slept";
      readonly who: MonsterRef;
    }
  /** A digger that is out of sight, so only its cell is told. */
  | { readonly type: "heard"; readonly cell: Cell }
  /** A monster died by something other than the hero: `by`, or else itself. */
  | { readonly type: "perished"; readonly who: MonsterRef; readonly by: Noun | undefined }
  | { readonly type: "died" }
  /** `who` is the boss, if killing one won the run. */
  | { readonly type: "won"; readonly who: MonsterRef | undefined }
  | { readonly type: "turned"; readonly who: MonsterRef; readonly side: Side }
  | { readonly type: "charged"; readonly who: MonsterRef; readonly intoRock: boolean }
  | { readonly type: "signalled" | "cast"; readonly who: MonsterRef; readonly verb: string }
  | { readonly type: "staged"; readonly who: MonsterRef; readonly stage: number }
  | { readonly type: "summoned"; readonly who: MonsterRef }

  /** `who` is missing if only the rock could be seen. */
  | { readonly type: "dug"; readonly who: MonsterRef | undefined; readonly cell: Cell; readonly through: boolean }
  | {
      readonly type: "monster-took" | "monster-destroyed" | "monster-dropped" | "stole";
      readonly who: MonsterRef;
      readonly item: Item;
    };

export type EffectEvent =
  /** `feature` is the id of the feature that did it, if one did. */
  | {
      readonly type: "harmed";
      readonly who: CreatureRef;
      readonly amount: number;
      readonly feature: string | undefined;
    }
  | { readonly type: "healed" | "grew" | "drained"; readonly who: CreatureRef; readonly amount: number }
  | { readonly type: "afflicted" | "relieved" | "resisted"; readonly who: CreatureRef; readonly condition: string }
  | { readonly type: "thrown"; readonly who: CreatureRef; readonly into: CreatureRef | Noun | undefined }
  | { readonly type: "teleported" | "dragged" | "burrowed"; readonly who: CreatureRef }
  | { readonly type: "said"; readonly text: string }
  | { readonly type: "quiet-changed"; readonly turns: number }
  | { readonly type: "learnt"; readonly condition: string }
  | { readonly type: "mapped" | "blasted" };

export type FeatureEvent =
  | {
      readonly type: "feature-made" | "feature-ended" | "pocket-found" | "unlocked";
      readonly feature: string;
      readonly cell: Cell;
    }
  | { readonly type: "feature-struck"; readonly feature: string; readonly cell: Cell; readonly breaks: boolean }
  /** `item` is missing for a loose stone. */
  | { readonly type: "threw"; readonly item: Item | undefined; readonly cell: Cell }
  | { readonly type: "lit" | "doused" | "kindled"; readonly item: Item }
  | { readonly type: "aimed"; readonly forecast: Forecast };

/** What an action would do, as far as the player knows, if no creature moved. */
export interface Forecast {
  /** The cells that it would strike or change. */
  readonly affected: readonly Cell[];
  /** The cells in which it would be heard. */
  readonly heard: readonly Cell[];
  /** Those that it would hurt, move or afflict. Damage is one roll of the dice, and not the roll that play will make. */
  readonly hit: readonly (CreatureRef & { readonly damage: number; readonly conditions: readonly string[] })[];
  readonly woken: readonly CreatureRef[];
  /** The ids of the features that it would use up. */
  readonly setOff: readonly string[];
  /** The turns of quiet that it would use up. */
  readonly quiet: number;
}

export type ItemEvent =
  | { readonly type: "took" | "wore" | "removed"; readonly item: Item; readonly slot: string }
  | { readonly type: "bought"; readonly item: Item; readonly price: number }
  | { readonly type: "found"; readonly item: Item; readonly buried: boolean }
  | { readonly type: "dropped" | "destroyed" | "used" | "spent" | "pocketed"; readonly item: Item }
  | { readonly type: "took-relic"; readonly item: Item; readonly othersLost: boolean };

export type PlaceEvent =
  | { readonly type: "began"; readonly boss: string | undefined; readonly isSecret: boolean }
  | { readonly type: "omen"; readonly text: string }
  | { readonly type: "used-ability"; readonly name: string }
  | { readonly type: "arrived"; readonly way: "up" | "down"; readonly first: boolean }
  | {
      readonly type:
        | "stepped"
        | "waited"
        | "staggered"
        | "helpless"
        | "found-stairs"
        | "offered"
        | "stirring"
        | "hunted"
        | "assisted";
    }
  | { readonly type: "mined"; readonly through: boolean }
  | { readonly type: "sounded"; readonly cell: Cell }
  | { readonly type: "vault"; readonly vault: string }
  | { readonly type: "stopped"; readonly why: Stop; readonly doing: string; readonly refused?: string | undefined }
  | { readonly type: "fog"; readonly on: boolean }
  | { readonly type: "overlay"; readonly overlay: Overlay | undefined }
  | { readonly type: "asked"; readonly topic: Topic }
  | { readonly type: "asked-help"; readonly page: HelpPage | "all" | undefined }
  | { readonly type: "inspected-place"; readonly cell: Cell }
  | { readonly type: "inspected-way"; readonly direction: Direction }
  | { readonly type: "inspected-item"; readonly item: Item }
  | { readonly type: "inspected-monster"; readonly id: number };

/** What happened, as far as the hero could tell. */
export type DungeonEvent = MonsterEvent | EffectEvent | FeatureEvent | ItemEvent | PlaceEvent;

export function isHero({ id }: CreatureRef): boolean {
  return id === HERO_ID;
}
