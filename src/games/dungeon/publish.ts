// The dungeon as scripts see it: the `view` of JSON play, and the commands on offer.

import { formatDice } from "../../kit/dice.ts";
import { cellAt, DIRECTION_NAMES, DIRECTIONS, pointOf } from "../../kit/grid.ts";
import { isUsable, ROLLED, type Rolled } from "./content/model.ts";
import { isFloor, Tile } from "./layout.ts";
import { picture } from "./picture.ts";
import type { PublishedDungeon, PublishedItem } from "./published.ts";
import { EQUIPMENT_SLOTS, PACK_LABELS, PACK_SIZE, RANGED_SLOT, SLOT_LETTERS } from "./rules/slots.ts";
import type { Item } from "./rules/state.ts";
import type { DungeonView } from "./view.ts";

export function publish(view: DungeonView): PublishedDungeon {
  const { x, y, hp, maxHp, speed, sight, hit, dodge, defence, damage, gold, mendable } = view.hero;
  const itemFields = (item: Item): PublishedItem => {
    const { name, type, damage: dice } = view.kindOf(item);
    const rolled = Object.fromEntries(ROLLED.map((field) => [field, item[field]])) as Record<Rolled, number>;
    return { name, type, damage: formatDice(dice), ...rolled };
  };
  return {
    depth: view.depth,
    hero: {
      x,
      y,
      hp,
      maxHp,
      speed,
      sight,
      hit,
      dodge,
      defence,
      damage: damage.map(formatDice),
      gold,
      mendable,
      conditions: view.conditions.map(({ condition }) => condition.name),
    },
    map: picture(view),
    monsters: view.monsters.map((monster) => ({
      name: monster.kind.name,
      x: monster.x,
      y: monster.y,
      hp: monster.hp,
      maxHp: monster.maxHp,
      speed: monster.speed,
      damage: formatDice(monster.kind.damage),
      traits: monster.kind.traits,
      asleep: monster.asleep,
      marks: monster.marks.map((cell) => pointOf(view, cell)),
    })),
    objects: view.piles.flatMap((pile) =>
      pile.items.map((item) => ({ ...itemFields(item), price: item.price, x: pile.x, y: pile.y })),
    ),
    pack: view.pack.slice(0, PACK_SIZE).flatMap((item, slot) => (item ? [{ slot, ...itemFields(item) }] : [])),
    contained: view.pack.flatMap((item, slot) =>
      item && slot >= PACK_SIZE ? [{ slot: PACK_LABELS[slot]!, ...itemFields(item) }] : [],
    ),
    equipment: view.equipment.flatMap((item, slot) =>
      item ? [{ slot: SLOT_LETTERS[slot]!, ...itemFields(item) }] : [],
    ),
    quiet: view.quiet?.left ?? null,
    tremors: view.tremors,
    seed: view.run.seed,
    assisted: view.run.assisted,
  };
}

export function commandsOnOffer(view: DungeonView): string[] {
  if (view.run.status !== "playing") return [];
  const here = view.tiles[view.hero.cell];
  const moves = DIRECTION_NAMES.filter((name) => {
    const cell = view.hero.cell + cellAt(view, DIRECTIONS[name]);
    return isFloor(view.tiles[cell]!) || view.monsters.some((monster) => monster.cell === cell);
  });
  const forPack = (item: Item, slot: number): string[] => {
    const kind = view.kindOf(item);
    const verbs = [EQUIPMENT_SLOTS.includes(kind.type) && "wear", isUsable(kind) && "use", "drop", "destroy"];
    const label = PACK_LABELS[slot];
    const forms = (verb: string): string[] =>
      verb === "use" && kind.teaches.length > 1 ? kind.teaches.map((id) => `use ${label} ${id}`) : [`${verb} ${label}`];
    return verbs.flatMap((verb) => (verb ? forms(verb) : []));
  };
  const hasRoom = view.pack.includes(null);
  return [
    ...moves,
    "wait",
    ...(view.monsters.some(({ threat }) => threat) ? [] : ["explore", "rest"]),
    ...(view.monsters.length > 0 ? ["fight", ...(view.equipment[RANGED_SLOT] ? ["fire"] : [])] : []),
    ...(view.hero.dig > 0 ? DIRECTION_NAMES.filter((name) => !moves.includes(name)).map((name) => `dig ${name}`) : []),
    ...(here === Tile.down && view.depth < view.content.levels.length ? ["down"] : []),
    ...(here === Tile.up && view.depth > 1 ? ["up"] : []),
    ...(hasRoom ? view.underfoot.map((_, index) => (index === 0 ? "pickup" : `pickup ${index}`)) : []),
    ...view.pack.flatMap((item, slot) => (item ? forPack(item, slot) : [])),
    ...view.equipment.flatMap((item, slot) => (item && hasRoom ? [`takeoff ${SLOT_LETTERS[slot]}`] : [])),
  ];
}
