// Reading the words after a command's verb.
import { definite, listed, quoted } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import type { Point } from "../../../kit/grid.ts";
import type { ObjectKind } from "../content/model.ts";
import { INVENTORY_LABELS, SLOT_LETTERS } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import type { World } from "../rules/world.ts";

export type Words = readonly string[];

export type CommandHandler = (world: World, words: Words) => Refusal | undefined;

/** A list of objects that a command can choose from, by label or by name. */
export interface ItemList {
  readonly items: readonly (Item | null)[];
  readonly labels: string | readonly string[];
  /** Where the objects are, for a refusal: "in your pack". */
  readonly where: string;
}

export function inventoryList({ state }: World): ItemList {
  return { items: state.hero.pack, labels: INVENTORY_LABELS.slice(0, state.hero.pack.length), where: "in your pack" };
}

export function equipmentList({ state }: World): ItemList {
  return { items: state.hero.equipment, labels: SLOT_LETTERS, where: "in your equipment" };
}

/** The objects underfoot, numbered from the top of the stack. */
export function floorList({ state }: World): ItemList {
  const items = (state.level.piles.get(state.hero.cell) ?? []).toReversed();
  return { items, labels: items.map((_, index) => String(index)), where: "here" };
}

/** Whether the words, bar any article, all begin words of the name. */
export function matchesName(words: Words, name: string): boolean {
  const parts = name.toLowerCase().split(/[\s-]+/);
  const wanted = words.flatMap((word) => word.split("-")).filter((word) => !["a", "an", "the"].includes(word));
  return wanted.length > 0 && wanted.every((word) => parts.some((part) => part.startsWith(word)));
}

export function readItem({ pack }: World, { items, labels, where }: ItemList, words: Words): Item | Refusal {
  const typed = words.join(" ");
  if (typed === "") return refuse(`Say which object ${where}, by its slot or its name.`);
  const slot = typed.length === 1 || typeof labels !== "string" ? labels.indexOf(typed) : -1;
  if (slot >= 0) return items[slot] ?? refuse(`Slot ${typed} is empty.`);

  const named = items.filter(
    (item): item is Item => item !== null && typed.length > 1 && matchesName(words, pack.objects[item.kind]!.name),
  );
  const kinds = [...new Set(named.map((item) => pack.objects[item.kind]!))];
  const exact = named.find((item) => pack.objects[item.kind]!.name.toLowerCase() === typed);
  if (!exact && kinds.length > 1) return refuse(`Do you mean ${listed(kinds.map(definite), "or")}?`);
  return exact ?? named[0] ?? refuse(`There is no ${quoted(typed)} ${where}.`);
}

export function readPoint(words: Words): Point | undefined {
  // Without `| 0` these may be floats, and one point that held a float would slow down all code that handles points.
  const [x, y] = words.map((word) => Number(word) | 0);
  return words.length === 2 && words.every((word) => /^-?\d{1,6}$/.test(word)) ? { x: x!, y: y! } : undefined;
}

/** An object from the inventory, or from underfoot: "here", "here 1", or a name that nothing in the inventory has. */
export function readItemInReach(world: World, words: Words, fits: (kind: ObjectKind) => boolean): Item | Refusal {
  const floor = floorList(world);
  const first = floor.items.find((item) => fits(world.pack.objects[item!.kind]!));
  if (words.join() === "here") return first ?? refuse("Nothing of that sort lies here.");
  if (words[0] === "here") return readItem(world, floor, words.slice(1));
  if (words.length === 0 && first) return first;
  const carried = readItem(world, inventoryList(world), words);
  const lying = isRefusal(carried) && words.join("").length > 1 ? readItem(world, floor, words) : carried;
  return isRefusal(lying) ? carried : lying;
}
