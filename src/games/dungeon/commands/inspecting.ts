// Commands that ask about one thing or one place.
import { quoted } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import { type Cell, directionNamed } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { monstersShown, rangeToHero } from "../rules/senses.ts";
import type { Item } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { isUnknown } from "../terrain.ts";
import { equipmentList, inventoryList, matchesName, readItem, type Words } from "./arguments.ts";
import { readPlace } from "./places.ts";

export function look(world: World, words: Words): Refusal | undefined {
  const rest = words[0] === "at" || words[0] === "around" ? words.slice(1) : words;
  const direction = directionNamed(rest.join(""));
  if (direction) return void world.events.push({ type: "inspected-way", direction });
  return rest.length > 0 ? inspect(world, rest) : void world.events.push({ type: "asked", topic: "look" });
}

export function inspect(world: World, words: Words): Refusal | undefined {
  const { pack, state, events } = world;
  if (words.length === 0) return refuse("Say what to inspect: a slot, a name, or a place.");
  // One character is a slot, though it may start a name or stand for a direction.
  const isSlot = words.join("").length === 1;
  const named = monstersShown(state).filter(({ kind }) => !isSlot && matchesName(words, pack.monsters[kind]!.name));
  const monster = lowest(named, ({ cell }) => rangeToHero(state, cell));
  if (monster) return inspectCell(world, monster.cell);

  const seen = [...state.level.knownPiles.values()].flatMap((pile) => pile.toReversed());
  const lists = [inventoryList(world), equipmentList(world), { items: seen, labels: [], where: "in sight" }];
  const item = lists
    .map((itemList) => readItem(world, itemList, words))
    .find((found): found is Item => !isRefusal(found));
  if (item) return void events.push({ type: "inspected-item", item });
  const place = isSlot ? undefined : readPlace(world, words);
  if (typeof place === "number") return inspectCell(world, place);
  return /\d\D+\d|^\d+ /.test(words.join(" "))
    ? NOTHING_THERE
    : refuse(`You neither have nor see any ${quoted(words.join(" "))}.`);
}

const NOTHING_THERE = refuse("You know of nothing there.");

function inspectCell({ state, events }: World, cell: Cell): Refusal | undefined {
  const monster = monstersShown(state).find((other) => other.cell === cell);
  const item = state.level.knownPiles.get(cell)?.at(-1);
  if (monster) events.push({ type: "inspected-monster", id: monster.id });
  else if (item) events.push({ type: "inspected-item", item });
  else if (state.fog && isUnknown(state.level.known, cell)) return NOTHING_THERE;
  else events.push({ type: "inspected-place", cell });
  return undefined;
}
