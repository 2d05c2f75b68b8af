import type { Cell } from "../../../kit/grid.ts";
import type { Item, Overlay } from "./state.ts";

export type Topic = "look" | "map" | "inventory" | "equipment" | "monsters" | "help";

/** What happened, as far as the hero could tell. `monster` is always the id of a kind. */
export type DungeonEvent =
  | { readonly type: "began"; readonly boss: string | undefined }
  | { readonly type: "arrived"; readonly way: "up" | "down"; readonly first: boolean }
  | { readonly type: "stepped" | "waited" | "teleported" | "mapped" | "assisted" }
  | { readonly type: "sighted" | "killed" | "died" | "won"; readonly monster: string }
  | { readonly type: "found"; readonly item: Item }
  | { readonly type: "found-stairs" }
  /** `damage` is missing from a miss. */
  | {
      readonly type: "struck" | "was-struck" | "blasted";
      readonly monster: string;
      readonly damage?: number | undefined;
    }
  | { readonly type: "pushed"; readonly monster: string; readonly other: string }
  /** `monster` is missing if only the rock could be seen. */
  | { readonly type: "dug"; readonly monster: string | undefined; readonly cell: Cell; readonly through: boolean }
  | {
      readonly type: "monster-took" | "monster-destroyed" | "monster-dropped";
      readonly monster: string;
      readonly item: Item;
    }
  | { readonly type: "took" | "wore" | "removed"; readonly item: Item; readonly slot: string }
  | { readonly type: "dropped" | "destroyed" | "used" | "spent" | "pocketed"; readonly item: Item }
  | { readonly type: "healed" | "grew"; readonly amount: number }
  | { readonly type: "fog"; readonly on: boolean }
  | { readonly type: "overlay"; readonly overlay: Overlay | undefined }
  | { readonly type: "asked"; readonly topic: Topic }
  | { readonly type: "inspected-item"; readonly item: Item }
  | { readonly type: "inspected-monster"; readonly id: number };
