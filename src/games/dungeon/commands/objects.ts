// Commands that take an object: from the inventory, from the equipment, or from underfoot.

import type { Refusal } from "../../../kit/game.ts";
import { isRefusal, refuse } from "../../../kit/game.ts";
import { pickUp, wear } from "../rules/gear.ts";
import { SLOT_LETTERS, slotsFor } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import type { CommandHandler, ItemList, Words } from "./arguments.ts";
import { equipmentList, floorList, readItem, readItemInReach } from "./arguments.ts";

export function onItem(
  itemList: (world: World) => ItemList,
  act: (world: World, item: Item) => Refusal | undefined,
): CommandHandler {
  return (world, words) => {
    const item = readItem(world, itemList(world), words);
    return isRefusal(item) ? item : act(world, item);
  };
}

export function pickUpChosen(world: World, words: Words): Refusal | undefined {
  const pile = floorList(world).items as readonly Item[];
  if (pile.length === 0) return refuse("There is nothing here to pick up.");
  if (words.length === 0 || words[0] === "all") {
    const free = pile.filter(({ offered }) => !offered);
    if (free.length === 0 && pile.length > 1)
      return refuse('You can take only one of these. Say which, by its name or its number: "pickup 0".');
    const wanted = free.length > 0 ? free : pile;
    return pickUp(world, words.length === 0 ? wanted.slice(0, 1) : wanted);
  }
  return onItem(floorList, (_, item) => pickUp(world, [item]))(world, words);
}

export function wearChosen(world: World, words: Words): Refusal | undefined {
  const slot = words.length > 1 && words.at(-1)!.length === 1 ? SLOT_LETTERS.indexOf(words.at(-1)!) : -1;
  const item = readItemInReach(world, slot < 0 ? words : words.slice(0, -1), ({ type }) => slotsFor(type).length > 0);
  if (!isRefusal(item)) return wear(world, item, slot < 0 ? undefined : slot);
  const isWorn = words.join("").length > 1 && !isRefusal(readItem(world, equipmentList(world), words));
  return isWorn ? refuse("You have that equipped already.") : item;
}
