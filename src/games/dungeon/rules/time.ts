import TinyQueue from "tinyqueue";
import { removeConditions } from "./conditions.ts";
import { isMonster } from "./creatures.ts";
import { hurt } from "./effects.ts";
import { refTo } from "./events.ts";
import { heal } from "./health.ts";
import { ticksPerMove } from "./level.ts";
import { monsterActs } from "./monster-move.ts";
import { useTurnOfQuiet } from "./noise.ts";
import { lookAround, threatsInView } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";
import { afflictionsOf, monsterStats } from "./stats.ts";

/** At most this many turns of rest bring back all that rest can. */
const TURNS_TO_RECOVER = 40;

function soonerFirst(a: Monster, b: Monster): number {
  return a.nextAt - b.nextAt || a.id - b.id;
}

/** Ends the hero's turn. Every monster that is due before the next one moves, in order; the hero wins ties. */
export function endTurn(world: World): undefined {
  const { pack, state } = world;
  const { level, hero } = state;
  state.turn++;
  lookAround(world);
  const heroNextAt = level.clock + ticksPerMove(hero.stats.speed);
  const queue = new TinyQueue<Monster>(
    level.monsters.filter((monster) => monster.nextAt < heroNextAt),
    soonerFirst,
  );
  for (let monster = queue.pop(); monster && state.status === "playing"; monster = queue.pop()) {
    if (monster.hp === 0) continue;
    level.clock = Math.max(level.clock, monster.nextAt);
    monsterActs(world, monster);
    monster.nextAt =
      level.clock + ticksPerMove(monster.afflictions.length === 0 ? monster.speed : monsterStats(pack, monster).speed);
    if (monster.nextAt < heroNextAt) queue.push(monster);
  }
  level.clock = heroNextAt;

  if (state.status === "playing") {
    applyConditions(world, hero, hero.stats.drain);
    for (const monster of level.monsters) {
      if (monster.afflictions.length > 0)
        applyConditions(
          world,
          monster,
          afflictionsOf(pack, monster).reduce((sum, { drain }) => sum + drain, 0),
        );
    }
    recover(world);
    useTurnOfQuiet(world);
  }
  lookAround(world);
}

/** One turn of a creature's conditions. */
function applyConditions(world: World, creature: Creature, drain: number): void {
  if (drain < 0) heal(world, creature, -drain);
  if (drain > 0 && creature.hp > 0) {
    // Only the hero's loss is told. A monster's health bar shows it, and a sentence for each would bury the blows.
    if (!isMonster(creature) && creature.hp > 1)
      world.events.push({ type: "drained", who: refTo(creature), amount: Math.min(drain, creature.hp - 1) });
    hurt(world, creature, drain);
  }
  if (creature.hp > 0 && creature.afflictions.length > 0)
    removeConditions(world, creature, ({ until }) => until <= world.state.turn);
}

/** Hit points come back only out of danger, so that the sums of a fight stay simple. */
function recover(world: World): void {
  const { hero } = world.state;
  if (hero.mendable < 100 || hero.stats.drain > 0 || threatsInView(world).length > 0) return;
  const amount = Math.min(Math.floor(hero.mendable / 100), Math.ceil(hero.maxHp / TURNS_TO_RECOVER));
  hero.mendable -= amount * 100;
  heal(world, hero, amount);
}
