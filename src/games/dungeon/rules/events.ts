import type { Cell, Direction } from "../../../kit/grid.ts";
import type { Item, Overlay } from "./state.ts";

export type Topic =
  "look" | "map" | "inventory" | "equipment" | "monsters" | "character" | "objects" | "exits" | "health" | "odds";

export const HELP_PAGES = ["moving", "fighting", "objects", "looking", "assisted"] as const;
export type HelpPage = (typeof HELP_PAGES)[number];

/** Why a command of many turns stopped. */
export type Stop =
  "danger" | "hurt" | "news" | "gear" | "explored" | "arrived" | "rested" | "junction" | "blocked" | "limit";

/** `monster` is always the id of a kind. Where it may be missing, that means the hero. */
export type MonsterEvent =
  | { readonly type: "sighted"; readonly monster: string; readonly asleep: boolean }
  | {
      readonly type: "evaded" | "killed" | "perished" | "died" | "won" | "woke" | "split" | "slipped-past";
      readonly monster: string;
    }
  /** `damage` is missing from a miss. */
  | {
      readonly type: "struck";
      readonly monster: string;
      readonly damage: number | undefined;
      readonly how: "blow" | "shot" | "ambush";
    }
  | {
      readonly type: "was-struck";
      readonly monster: string;
      readonly damage: number | undefined;
      readonly verb: string;
    }
  | { readonly type: "signalled" | "cast"; readonly monster: string; readonly verb: string }
  | { readonly type: "staged"; readonly monster: string; readonly stage: number }
  | { readonly type: "summoned"; readonly monster: string; readonly count: number }
  | { readonly type: "pushed"; readonly monster: string; readonly other: string }
  /** `monster` is missing if only the rock could be seen. */
  | { readonly type: "dug"; readonly monster: string | undefined; readonly cell: Cell; readonly through: boolean }
  | { readonly type: "heard"; readonly cell: Cell }
  | {
      readonly type: "monster-took" | "monster-destroyed" | "monster-dropped" | "stole";
      readonly monster: string;
      readonly item: Item;
    };

export type EffectEvent =
  | {
      readonly type: "harmed" | "healed" | "grew";
      readonly monster: string | undefined;
      readonly amount: number;
    }
  | {
      readonly type: "afflicted" | "relieved" | "resisted";
      readonly monster: string | undefined;
      readonly condition: string;
    }
  | { readonly type: "thrown"; readonly monster: string | undefined; readonly slammed: boolean }
  | { readonly type: "teleported"; readonly monster: string | undefined }
  | { readonly type: "drained"; readonly amount: number }
  | { readonly type: "learnt"; readonly condition: string }
  | { readonly type: "mapped" | "blasted" };

export type ItemEvent =
  | { readonly type: "took" | "wore" | "removed"; readonly item: Item; readonly slot: string }
  | { readonly type: "bought"; readonly item: Item; readonly price: number }
  | { readonly type: "found"; readonly item: Item; readonly buried: boolean }
  | { readonly type: "dropped" | "destroyed" | "used" | "spent" | "pocketed"; readonly item: Item };

export type PlaceEvent =
  | { readonly type: "began"; readonly boss: string | undefined }
  | { readonly type: "arrived"; readonly way: "up" | "down"; readonly first: boolean }
  | {
      readonly type:
        | "stepped"
        | "waited"
        | "staggered"
        | "helpless"
        | "found-stairs"
        | "stirring"
        | "hunted"
        | "assisted";
    }
  | { readonly type: "mined"; readonly through: boolean }
  | { readonly type: "sounded"; readonly cell: Cell }
  | { readonly type: "vault"; readonly vault: string }
  | { readonly type: "stopped"; readonly why: Stop; readonly doing: string }
  | { readonly type: "fog"; readonly on: boolean }
  | { readonly type: "overlay"; readonly overlay: Overlay | undefined }
  | { readonly type: "asked"; readonly topic: Topic }
  | { readonly type: "asked-help"; readonly page: HelpPage | "all" | undefined }
  | { readonly type: "inspected-place"; readonly cell: Cell }
  | { readonly type: "inspected-way"; readonly direction: Direction }
  | { readonly type: "inspected-item"; readonly item: Item }
  | { readonly type: "inspected-monster"; readonly id: number };

/** What happened, as far as the hero could tell. */
export type DungeonEvent = MonsterEvent | EffectEvent | ItemEvent | PlaceEvent;
