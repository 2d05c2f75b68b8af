// Picking up, wearing, dropping and destroying. Each checks that all will fit before it moves anything.
import { capitalise, definite } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import type { Pack } from "../content/model.ts";
import { dropNear } from "./floor.ts";
import { stow, takeFromInventory, wouldFit } from "./inventory.ts";
import { takeFromPile } from "./level.ts";
import { changeQuiet } from "./quiet.ts";
import { OFFHAND_SLOT, SLOT_LETTERS, slotsFor, WEAPON_SLOT } from "./slots.ts";
import type { DungeonState, Item } from "./state.ts";
import { refreshHero } from "./stats.ts";
import { endTurn } from "./time.ts";
import { fireRules } from "./triggers.ts";
import type { World } from "./world.ts";

export function isGold(pack: Pack, item: Item): boolean {
  return pack.objects[item.kind]!.type === "gold";
}

export function isUnderfoot({ level, hero }: DungeonState, item: Item): boolean {
  return level.piles.get(hero.cell)?.includes(item) === true;
}

export function refuseToPay({ state: { hero } }: World, { price = 0 }: Item): Refusal | undefined {
  return price > hero.gold ? refuse(`That costs ${price} gold, and you have ${hero.gold}.`) : undefined;
}

export function refuseToCollect(world: World, item: Item): Refusal | undefined {
  const { pack, state } = world;
  const fits =
    isGold(pack, item) || pack.objects[item.kind]!.type === "relic" || wouldFit(pack, state.hero.pack, [item]);
  const refusal = fits ? undefined : refuse("Your pack is full. Drop something, or wear or use this where it lies.");
  return refuseToPay(world, item) ?? refusal;
}

/** Lifts an object from underfoot and pays whatever it costs. Returns it as the hero will hold it. */
export function lift(world: World, found: Item): Item {
  const { level, hero } = world.state;
  const { price = 0, toll = 0, offered, spurned: _, ...item } = found;
  for (const other of level.piles.get(hero.cell)!)
    if (other === found || (offered && other.offered)) takeFromPile(level, hero.cell, other);
  hero.gold -= price;
  if (price > 0) world.events.push({ type: "bought", item, price });
  if (toll > 0) changeQuiet(world, -toll);
  return item;
}

/** Moves one object from underfoot to the hero. Gold and relics need no room. */
export function collect(world: World, found: Item): Refusal | undefined {
  const { pack, state, events } = world;
  const { hero } = state;
  const refusal = refuseToCollect(world, found);
  if (refusal) return refusal;
  const othersLost = state.level.piles
    .get(hero.cell)!
    .some((other) => found.offered && other.offered && other !== found);
  const item = lift(world, found);
  if (isGold(pack, item)) {
    hero.gold += Math.max(0, item.value);
    events.push({ type: "pocketed", item });
  } else if (pack.objects[item.kind]!.type === "relic") {
    hero.relics.push(item);
    refreshHero(world);
    events.push({ type: "took-relic", item, othersLost });
  } else {
    events.push({ type: "took", item, slot: stow(world, item) });
  }
  fireRules(world, hero, "pickup");
  return undefined;
}

/** Gear that the hero has stood over has been seen, so exploring does not come back for it. */
export function passOverGear({ pack, state: { level, hero } }: World): void {
  const pile = level.piles.get(hero.cell);
  const isNew = (item: Item): boolean => !item.spurned && slotsFor(pack.objects[item.kind]!.type).length > 0;
  if (pile?.some(isNew))
    level.piles.set(
      hero.cell,
      pile.map((item) => (isNew(item) ? { ...item, spurned: true } : item)),
    );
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
export function changeToWear(world: World, item: Item, chosenSlot?: number): Change | Refusal {
  const { pack, state } = world;
  const { hero } = state;
  const kind = pack.objects[item.kind]!;
  const slot = chosenSlot ?? slotToWear(pack, hero.equipment, item);
  if (slot === undefined) return refuse(`You cannot wear ${definite(kind)}.`);
  if (!slotsFor(kind.type).includes(slot)) {
    return refuse(`${capitalise(definite(kind))} cannot go in slot ${SLOT_LETTERS[slot]}.`);
  }
  const after = equipmentWith(pack, hero.equipment, item, slot);
  const displaced = hero.equipment.filter((worn): worn is Item => worn !== null && !after.includes(worn));
  if (isUnderfoot(state, item)) return refuseToPay(world, item) ?? { slot, after, displaced };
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
  if (isUnderfoot(world.state, item)) {
    setEquipment(world, after.with(slot, lift(world, item)));
    for (const worn of displaced) leaveBehind(world, worn);
    fireRules(world, world.state.hero, "pickup");
  } else {
    const vacated = takeFromInventory(world, item);
    setEquipment(world, after);
    for (const worn of displaced) events.push({ type: "removed", item: worn, slot: stow(world, worn, vacated) });
  }
  events.push({ type: "wore", item: world.state.hero.equipment[slot]!, slot: SLOT_LETTERS[slot]! });
  return endTurn(world);
}

/** What is changed for gear from the floor stays in its place, unless it is the hero's best tool. */
function leaveBehind(world: World, item: Item): void {
  const { pack, state, events } = world;
  const { hero } = state;
  const isBestTool = item.dig > 0 && [...hero.pack, ...hero.equipment].every((other) => (other?.dig ?? 0) < item.dig);
  if (isBestTool && wouldFit(pack, hero.pack, [item])) {
    events.push({ type: "removed", item, slot: stow(world, item) });
  } else {
    dropNear(state, hero.cell, { ...item, spurned: true });
    events.push({ type: "dropped", item });
  }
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
