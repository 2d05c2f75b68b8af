// Picking up, wearing, dropping and destroying. Each checks that all will fit before it moves anything.
import { capitalise, definite } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import type { Pack } from "../content/model.ts";
import { dropNear } from "./floor.ts";
import { stow, takeFromInventory, wouldFit } from "./inventory.ts";
import { takeFromPile } from "./level.ts";
import { OFFHAND_SLOT, SLOT_LETTERS, slotsFor, WEAPON_SLOT } from "./slots.ts";
import type { Item, World } from "./state.ts";
import { refreshHero } from "./stats.ts";
import { endTurn } from "./time.ts";

export function isGold(pack: Pack, item: Item): boolean {
  return pack.objects[item.kind]!.type === "gold";
}

export function refuseToCollect({ pack, state: { hero } }: World, item: Item): Refusal | undefined {
  const { price = 0 } = item;
  if (price > hero.gold) return refuse(`That costs ${price} gold, and you have ${hero.gold}.`);
  if (isGold(pack, item) || wouldFit(pack, hero.pack, [item])) return undefined;
  return refuse("Your pack is full. Drop or destroy something first.");
}

/** Moves one object from underfoot to the hero, paying for it if it is for sale. Gold needs no room. */
export function collect(world: World, found: Item): Refusal | undefined {
  const { pack, state, events } = world;
  const { hero } = state;
  const refusal = refuseToCollect(world, found);
  if (refusal) return refusal;
  const { price = 0, spurned: _, ...item } = found;
  takeFromPile(state.level, hero.cell, found);
  hero.gold += (isGold(pack, item) ? Math.max(0, item.value) : 0) - price;
  if (price > 0) events.push({ type: "bought", item, price });
  events.push(isGold(pack, item) ? { type: "pocketed", item } : { type: "took", item, slot: stow(world, item) });
  return undefined;
}

export function pickUp(world: World, items: readonly Item[]): Refusal | undefined {
  const refusals = items.map((item) => collect(world, item));
  return refusals.includes(undefined) ? endTurn(world) : refusals[0];
}

/** The slot that an object would be worn in: the first free one of its type, or else the first. */
export function slotToWear(pack: Pack, equipment: readonly (Item | null)[], item: Item): number | undefined {
  const slots = slotsFor(pack.objects[item.kind]!.type);
  return slots.find((slot) => equipment[slot] === null) ?? slots[0];
}

/** The equipment as it would be with this object in this slot. */
export function equipmentWith(
  pack: Pack,
  equipment: readonly (Item | null)[],
  item: Item,
  slot: number,
): (Item | null)[] {
  const after = equipment.with(slot, item);
  const weapon = after[WEAPON_SLOT];
  const fillsBothHands = weapon && pack.objects[weapon.kind]!.twoHanded;
  return fillsBothHands ? after.with(slot === OFFHAND_SLOT ? WEAPON_SLOT : OFFHAND_SLOT, null) : after;
}

interface Change {
  readonly slot: number;
  readonly after: readonly (Item | null)[];
  readonly displaced: readonly Item[];
}

/** What wearing an object would change. */
export function changeToWear({ pack, state: { hero } }: World, item: Item, chosenSlot?: number): Change | Refusal {
  const kind = pack.objects[item.kind]!;
  const slot = chosenSlot ?? slotToWear(pack, hero.equipment, item);
  if (slot === undefined) return refuse(`You cannot wear ${definite(kind)}.`);
  if (!slotsFor(kind.type).includes(slot)) {
    return refuse(`${capitalise(definite(kind))} cannot go in slot ${SLOT_LETTERS[slot]}.`);
  }
  const after = equipmentWith(pack, hero.equipment, item, slot);
  const displaced = hero.equipment.filter((worn): worn is Item => worn !== null && !after.includes(worn));
  if (!wouldFit(pack, hero.pack, displaced, [item])) {
    return refuse(`${capitalise(definite(kind))} needs both hands, and your pack has no room for all that they hold.`);
  }
  return { slot, after, displaced };
}

export function wear(world: World, item: Item, chosenSlot?: number): Refusal | undefined {
  const { events } = world;
  const change = changeToWear(world, item, chosenSlot);
  if (isRefusal(change)) return change;
  const { slot, after, displaced } = change;
  const vacated = takeFromInventory(world, item);
  setEquipment(world, after);
  for (const worn of displaced) events.push({ type: "removed", item: worn, slot: stow(world, worn, vacated) });
  events.push({ type: "wore", item, slot: SLOT_LETTERS[slot]! });
  return endTurn(world);
}

export function setEquipment(world: World, equipment: readonly (Item | null)[]): void {
  world.state.hero.equipment.splice(0, equipment.length, ...equipment);
  refreshHero(world);
}

export function takeOff(world: World, item: Item): Refusal | undefined {
  const { equipment, pack: slots } = world.state.hero;
  if (!wouldFit(world.pack, slots, [item]))
    return refuse("Your pack has no room for it. Drop or destroy something first.");
  setEquipment(world, equipment.with(equipment.indexOf(item), null));
  world.events.push({ type: "removed", item, slot: stow(world, item) });
  return endTurn(world);
}

export function discard(world: World, item: Item, how: "dropped" | "destroyed"): Refusal | undefined {
  const { pack, state, events } = world;
  if (!wouldFit(pack, state.hero.pack, [], [item]))
    return refuse("Your pack has no room for what is in it. Drop something else first.");
  takeFromInventory(world, item);
  if (how === "dropped") dropNear(state, state.hero.cell, { ...item, spurned: true });
  events.push({ type: how, item });
  return endTurn(world);
}
