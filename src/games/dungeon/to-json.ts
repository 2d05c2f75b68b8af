// The dungeon as scripts see it: the `view` of JSON play.

import { formatDice } from "../../kit/dice.ts";
import { pointOf } from "../../kit/grid.ts";
import { bareName, isSolid } from "./content/feature-model.ts";
import { ROLLED, type Rolled } from "./content/model.ts";
import type { DungeonJson, ItemJson } from "./json-view.ts";
import { INVENTORY_LABELS, INVENTORY_SIZE, SLOT_LETTERS } from "./rules/slots.ts";
import type { Item } from "./rules/state.ts";
import { mapRows } from "./sprites.ts";
import type { DungeonView } from "./view.ts";
import { isDangerous } from "./words/features.ts";
import { itemFacts } from "./words/items.ts";

export function toJson(view: DungeonView): DungeonJson {
  const { x, y, hp, maxHp, speed, sight, hit, dodge, defence, damage, gold, mendable } = view.hero;
  const itemFields = (item: Item): ItemJson => {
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
      lightOut: view.loadout.lightOut,
    },
    map: mapRows(view),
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
      ally: monster.ally,
      marks: monster.marks.map((cell) => pointOf(view, cell)),
    })),
    terrain: view.features.map((feature) => {
      const { kind, x, y } = feature;
      return { name: bareName(kind), x, y, hazard: isDangerous(view, feature), solid: isSolid(kind) };
    }),
    objects: view.piles.flatMap((pile) =>
      pile.items.map((item) => ({ ...itemFields(item), price: item.price, toll: item.toll, x: pile.x, y: pile.y })),
    ),
    pack: view.inventory
      .slice(0, INVENTORY_SIZE)
      .flatMap((item, slot) => (item ? [{ slot, ...itemFields(item) }] : [])),
    contained: view.inventory.flatMap((item, slot) =>
      item && slot >= INVENTORY_SIZE ? [{ slot: INVENTORY_LABELS[slot]!, ...itemFields(item) }] : [],
    ),
    equipment: view.equipment.flatMap((item, slot) =>
      item ? [{ slot: SLOT_LETTERS[slot]!, ...itemFields(item) }] : [],
    ),
    relics: view.loadout.relics.map((item) => ({
      name: view.kindOf(item).name,
      does: itemFacts(view, item).join("; "),
    })),
    abilities: view.abilities.map(({ name, wait, at = null, range }) => ({ name, wait, at, range })),
    stairways: view.exits.map(({ x, y, theme }) => ({ x, y, sign: theme.sign })),
    level: view.plan.name,
    quiet: view.quiet?.left ?? null,
    tremors: view.tremors,
    seed: view.run.seed,
    assisted: view.run.assisted,
  };
}
