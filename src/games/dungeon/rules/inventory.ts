// The inventory's slots, and how containers add to them. Players and saves call the inventory the hero's `pack`.
import { pick } from "../../../kit/random.ts";
import type { Pack } from "../content/model.ts";
import { refTo } from "./events.ts";
import { isCounted } from "./level.ts";
import { INVENTORY_LABELS, INVENTORY_SIZE } from "./slots.ts";
import type { Item, Monster } from "./state.ts";
import { refreshHero } from "./stats.ts";
import type { World } from "./world.ts";

type Slots = readonly (Item | null)[];

/** A thief with this many objects has its hands full. */
const MOST_STOLEN = 2;

/** The slots that a hero carrying these objects has. */
function slotCount(pack: Pack, items: Slots): number {
  const added = items.reduce(
    (slots, item) => slots + (item && pack.objects[item.kind]!.type === "container" ? Math.max(1, item.power) : 0),
    0,
  );
  return Math.min(INVENTORY_LABELS.length, INVENTORY_SIZE + added);
}

function stackFor(pack: Pack, slots: Slots, item: Item): Item | undefined {
  return pack.objects[item.kind]!.stacks
    ? (slots.find((other) => other?.kind === item.kind && other !== item) ?? undefined)
    : undefined;
}

/** Whether all would fit, with these objects put in and those taken out. */
export function wouldFit(pack: Pack, slots: Slots, added: readonly Item[], removed: readonly Item[] = []): boolean {
  const kept = slots.filter((item) => item !== null && !removed.includes(item));
  const items = [...kept, ...added.filter((item) => !stackFor(pack, kept, item))];
  // A container cannot hold itself: it needs a slot before it adds any.
  return items.length <= slotCount(pack, kept);
}

/** Fits the slots to the containers. Each object keeps its label, unless its slot has gone. */
function resize(world: World): void {
  const { hero } = world.state;
  const size = slotCount(world.pack, hero.pack);
  const spilled = hero.pack.slice(size).filter((item) => item !== null);
  hero.pack = Array.from({ length: size }, (_, slot) => hero.pack[slot] ?? spilled.shift() ?? null);
  refreshHero(world);
}

/** Puts an object away, in the `preferred` slot if that is free, and returns its label. It must fit. */
export function stow(world: World, item: Item, preferred = -1): string {
  const { pack: slots } = world.state.hero;
  const stack = stackFor(world.pack, slots, item);
  const slot = stack ? slots.indexOf(stack) : slots[preferred] === null ? preferred : slots.indexOf(null);
  slots[slot] = stack ? { ...stack, power: stack.power + item.power } : item;
  resize(world);
  return INVENTORY_LABELS[slot]!;
}

/** Removes an object, and returns the slot that it was in. The caller makes sure that the rest will still fit. */
export function takeFromInventory(world: World, item: Item): number {
  const { pack: slots } = world.state.hero;
  const slot = slots.indexOf(item);
  slots[slot] = null;
  resize(world);
  return slot;
}

/** Spends one use of an object: a charge, a shot, one of a stack, or the whole. */
export function useUp(world: World, item: Item): void {
  const { pack: slots } = world.state.hero;
  const kind = world.pack.objects[item.kind]!;
  // A thief may have taken the object while its effects were being applied.
  if (!slots.includes(item)) return;
  if (isCounted(kind) && item.power > 1) {
    slots[slots.indexOf(item)] = { ...item, power: item.power - 1 };
    return;
  }
  takeFromInventory(world, item);
  if (kind.type === "wand" || kind.type === "ammunition") world.events.push({ type: "spent", item });
}

export function steal(world: World, thief: Monster): void {
  const { pack, state } = world;
  const loose = state.hero.pack.filter(
    (item): item is Item => item !== null && pack.objects[item.kind]!.type !== "container",
  );
  const item = thief.carried.length < MOST_STOLEN ? pick(state.random, loose) : undefined;
  if (!item) return;
  const stolen = takeOne(world, item);
  thief.carried.push(stolen);
  world.events.push({ type: "stole", who: refTo(thief), item: stolen });
}

/** Takes an object out of the inventory, or just one of it if it is a stack. */
export function takeOne(world: World, item: Item): Item {
  const { pack, state } = world;
  if (!pack.objects[item.kind]!.stacks || item.power === 1) {
    takeFromInventory(world, item);
    return item;
  }
  useUp(world, item);
  return { ...item, id: state.nextId++, power: 1 };
}
