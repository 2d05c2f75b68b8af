import { roll } from "../../../kit/dice.ts";
import { capitalise, definite } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import { neighbours } from "../../../kit/grid.ts";
import { pick } from "../../../kit/random.ts";
import type { Effect } from "../content/model.ts";
import { distancesFrom } from "../distance-maps.ts";
import { isFloor } from "../layout.ts";
import { hurtMonster } from "./combat.ts";
import { isFree } from "./floor.ts";
import { takeFromPack } from "./gear.ts";
import { monstersInView } from "./senses.ts";
import type { Item, World } from "./state.ts";
import { endTurn } from "./time.ts";

export function use(world: World, item: Item): Refusal | undefined {
  const kind = world.pack.objects[item.kind]!;
  if (kind.use.length === 0) return refuse(`${capitalise(definite(kind))} has no use of that sort.`);
  world.events.push({ type: "used", item });
  for (const effect of kind.use) apply(world, effect);
  if (kind.type === "wand" && item.power > 1) {
    item.power--;
  } else {
    takeFromPack(world, item);
    if (kind.type === "wand") world.events.push({ type: "spent", item });
  }
  return endTurn(world);
}

function apply(world: World, effect: Effect): void {
  const { state, events } = world;
  const { hero, level, random } = state;
  if (effect.grow) {
    const amount = Math.max(0, roll(random, effect.grow));
    hero.maxHp += amount;
    hero.hp += amount;
    events.push({ type: "grew", amount });
  }
  if (effect.heal) {
    const amount = Math.max(0, Math.min(hero.maxHp - hero.hp, roll(random, effect.heal)));
    hero.hp += amount;
    events.push({ type: "healed", amount });
  }
  if (effect.harm) {
    for (const monster of monstersInView(state)) {
      const damage = Math.max(0, roll(random, effect.harm));
      events.push({ type: "blasted", monster: monster.kind, damage });
      hurtMonster(world, monster, damage);
    }
  }
  if (effect.reveal) {
    for (const [cell, tile] of level.tiles.entries()) {
      if (isFloor(tile)) for (const near of [cell, ...neighbours(level, cell)]) level.known[near] = level.tiles[near]!;
    }
    events.push({ type: "mapped" });
  }
  if (effect.teleport) {
    const distances = distancesFrom(level, "walk", hero.cell);
    hero.cell =
      pick(
        random,
        [...distances.keys()].filter((cell) => distances[cell]! > 0 && isFree(state, cell)),
      ) ?? hero.cell;
    events.push({ type: "teleported" });
  }
}
