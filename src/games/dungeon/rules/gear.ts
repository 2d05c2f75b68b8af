// Picking up, wearing, dropping and destroying. Each checks that all will fit before it moves anything.
import { capitalise, definite } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import type { Pack } from "../content/model.ts";
import { dropNear } from "./floor.ts";
import { statsWith } from "./hero.ts";
import { takeFromPile } from "./level.ts";
import { OFFHAND_SLOT, SLOT_LETTERS, slotsFor, WEAPON_SLOT } from "./slots.ts";
import type { Item, World } from "./state.ts";
import { endTurn } from "./time.ts";

/** Returns the pack slot that it went into. There must be a free one. */
function stow({ state }: World, item: Item): string {
  const slot = state.hero.pack.indexOf(null);
  state.hero.pack[slot] = item;
  return String(slot);
}

export function takeFromPack({ state }: World, item: Item): void {
  state.hero.pack[state.hero.pack.indexOf(item)] = null;
}

function freeSlots({ state }: World): number {
  return state.hero.pack.filter((item) => item === null).length;
}

/** Moves one object from underfoot to the hero, if there is room. Gold needs none. */
export function collect(world: World, item: Item): boolean {
  const { pack, state, events } = world;
  const isGold = pack.objects[item.kind]!.type === "gold";
  if (!isGold && freeSlots(world) === 0) return false;
  takeFromPile(state.level, state.hero.cell, item);
  if (isGold) state.hero.gold += Math.max(0, item.value);
  events.push(isGold ? { type: "pocketed", item } : { type: "took", item, slot: stow(world, item) });
  return true;
}

export function pickUp(world: World, items: readonly Item[]): Refusal | undefined {
  const taken = items.filter((item) => collect(world, item));
  if (taken.length === 0) return refuse("Your pack is full. Drop or destroy something first.");
  return endTurn(world);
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

export function wear(world: World, item: Item, chosenSlot?: number): Refusal | undefined {
  const { pack, state, events } = world;
  const { hero } = state;
  const kind = pack.objects[item.kind]!;
  const slot = chosenSlot ?? slotToWear(pack, hero.equipment, item);
  if (slot === undefined) return refuse(`You cannot wear ${definite(kind)}.`);
  if (!slotsFor(kind.type).includes(slot)) {
    return refuse(`${capitalise(definite(kind))} cannot go in slot ${SLOT_LETTERS[slot]}.`);
  }
  const after = equipmentWith(pack, hero.equipment, item, slot);
  const displaced = hero.equipment.filter((worn): worn is Item => worn !== null && !after.includes(worn));
  if (displaced.length > freeSlots(world) + 1) {
    return refuse(`${capitalise(definite(kind))} needs both hands, and your pack has no room for all that they hold.`);
  }

  const vacated = hero.pack.indexOf(item);
  hero.pack[vacated] = displaced[0] ?? null;
  for (const [index, worn] of displaced.entries()) {
    events.push({ type: "removed", item: worn, slot: index === 0 ? String(vacated) : stow(world, worn) });
  }
  setEquipment(world, after);
  events.push({ type: "wore", item, slot: SLOT_LETTERS[slot]! });
  return endTurn(world);
}

export function setEquipment({ pack, state: { hero } }: World, equipment: readonly (Item | null)[]): void {
  hero.equipment.splice(0, equipment.length, ...equipment);
  hero.stats = statsWith(pack, equipment);
}

export function takeOff(world: World, item: Item): Refusal | undefined {
  const { equipment } = world.state.hero;
  if (freeSlots(world) === 0) return refuse("Your pack has no room for it. Drop or destroy something first.");
  setEquipment(world, equipment.with(equipment.indexOf(item), null));
  world.events.push({ type: "removed", item, slot: stow(world, item) });
  return endTurn(world);
}

export function drop(world: World, item: Item): undefined {
  takeFromPack(world, item);
  dropNear(world.state, world.state.hero.cell, item);
  world.events.push({ type: "dropped", item });
  return endTurn(world);
}

export function destroy(world: World, item: Item): undefined {
  takeFromPack(world, item);
  world.events.push({ type: "destroyed", item });
  return endTurn(world);
}
