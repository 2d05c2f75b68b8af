import TinyQueue from "tinyqueue";
import { relieve } from "./conditions.ts";
import { hurtMonster } from "./effects.ts";
import { ticksPerMove } from "./level.ts";
import { monsterActs } from "./monster-move.ts";
import { passQuietTurn } from "./noise.ts";
import { lookAround, threatsInView } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";
import { afflictionsOf, monsterStats } from "./stats.ts";
import { heal, isMonster, woundHero } from "./wounds.ts";

/** At most this many turns of rest bring back all that rest can. */
const TURNS_TO_MEND = 40;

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
    endure(world, hero, hero.stats.drain);
    for (const monster of level.monsters) {
      if (monster.afflictions.length > 0)
        endure(
          world,
          monster,
          afflictionsOf(pack, monster).reduce((sum, { drain }) => sum + drain, 0),
        );
    }
    mend(world);
    passQuietTurn(world);
  }
  lookAround(world);
}

/** One turn of a creature's conditions. */
function endure(world: World, creature: Creature, drain: number): void {
  if (drain < 0) heal(world, creature, -drain);
  if (drain > 0 && creature.hp > 0) {
    // A monster's health bar tells of this well enough, and a sentence for each would bury the blows.
    if (isMonster(creature)) {
      hurtMonster(world, creature, drain);
    } else if (creature.hp > 1) {
      world.events.push({ type: "drained", amount: Math.min(drain, creature.hp - 1) });
      woundHero(world, drain);
    }
  }
  if (creature.hp > 0 && creature.afflictions.length > 0)
    relieve(world, creature, ({ until }) => until <= world.state.turn);
}

/** Hit points come back only out of danger, so that the sums of a fight stay simple. */
function mend(world: World): void {
  const { hero } = world.state;
  if (hero.mendable < 100 || hero.stats.drain > 0 || threatsInView(world).length > 0) return;
  const amount = Math.min(Math.floor(hero.mendable / 100), Math.ceil(hero.maxHp / TURNS_TO_MEND));
  hero.mendable -= amount * 100;
  heal(world, hero, amount);
}
