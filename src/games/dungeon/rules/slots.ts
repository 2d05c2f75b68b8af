import { OBJECT_TYPES, type ObjectType } from "../content/model.ts";

export const INVENTORY_SIZE = 10;

/** The labels of the inventory's own slots, and then those that containers add. Equipment has the letters in between. */
export const INVENTORY_LABELS = "0123456789mnopqrstuvwxyz";

/** What each equipment slot takes, from `a` to `l`. */
export const EQUIPMENT_SLOTS: readonly ObjectType[] = [
  "weapon",
  "offhand",
  "ranged",
  "armour",
  "helmet",
  "cloak",
  "gauntlets",
  "boots",
  "amulet",
  "light",
  "ring",
  "ring",
];

export const SLOT_LETTERS = "abcdefghijkl";

export const WEAPON_SLOT = EQUIPMENT_SLOTS.indexOf("weapon");
export const OFFHAND_SLOT = EQUIPMENT_SLOTS.indexOf("offhand");
export const LIGHT_SLOT = EQUIPMENT_SLOTS.indexOf("light");
export const RANGED_SLOT = EQUIPMENT_SLOTS.indexOf("ranged");

const SLOTS_BY_TYPE = new Map(
  OBJECT_TYPES.map((type) => [type, EQUIPMENT_SLOTS.flatMap((taken, slot) => (taken === type ? [slot] : []))]),
);

export function slotsFor(type: ObjectType): readonly number[] {
  return SLOTS_BY_TYPE.get(type)!;
}
