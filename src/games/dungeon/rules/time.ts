import TinyQueue from "tinyqueue";
import { sum } from "../../../kit/numbers.ts";
import { removeConditions } from "./conditions.ts";
import { isMonster } from "./creatures.ts";
import { hurt } from "./effects.ts";
import { refTo } from "./events.ts";
import { heal } from "./health.ts";
import { ticksPerMove } from "./level.ts";
import { monsterActs } from "./monster-move.ts";
import { useTurnOfQuiet } from "./quiet.ts";
import { advanceFeatures, isSlowedIn } from "./reactions.ts";
import { resolveReactions } from "./resolve.ts";
import { lookAround, threatsInView } from "./senses.ts";
import type { Creature, Monster } from "./state.ts";
import { afflictionsOf, monsterStats } from "./stats.ts";
import { fireRules, scaledHarm } from "./triggers.ts";
import type { World } from "./world.ts";

/** At most this many turns of rest bring back all that rest can. */
export const TURNS_TO_RECOVER = 40;

function soonerFirst(a: Monster, b: Monster): number {
  return a.nextAt - b.nextAt || a.id - b.id;
}

/**
 * Ends the hero's turn, which took `length` times as long as usual. First the terrain acts. Then every monster that is
 * due before the hero's next turn moves, in order; the hero wins ties.
 */
export function endTurn(world: World, length = 1): undefined {
  const { pack, state } = world;
  const { level, hero } = state;
  state.turn++;
  fireRules(world, hero, "turn");
  resolveReactions(world);
  advanceFeatures(world);
  resolveReactions(world);
  lookAround(world);
  moveMonsters(world, level.clock + length * ticksPerMove(hero.stats.speed));

  if (state.status === "playing") {
    applyConditions(world, hero, hero.stats.drain);
    for (const monster of level.monsters) {
      if (monster.afflictions.length > 0)
        applyConditions(world, monster, sum(afflictionsOf(pack, monster).map(({ drain }) => drain)));
    }
    recover(world);
    useTurnOfQuiet(world);
  }
  resolveReactions(world);
  world.work = 0;
  world.fired.length = 0;
  level.turns++;
  lookAround(world);
}

function moveMonsters(world: World, until: number): void {
  const { pack, state } = world;
  const { level } = state;
  const outsiders = level.monsters.filter(({ side }) => side !== "dungeon");
  const queue = new TinyQueue<Monster>(
    level.monsters.filter((monster) => monster.nextAt < until),
    soonerFirst,
  );
  for (let monster = queue.pop(); monster && state.status === "playing"; monster = queue.pop()) {
    if (monster.hp === 0) continue;
    level.clock = Math.max(level.clock, monster.nextAt);
    const from = monster.cell;
    monsterActs(world, monster, outsiders);
    if (world.reactions.length > 0) resolveReactions(world);
    const speed = monster.afflictions.length === 0 ? monster.speed : monsterStats(pack, monster).speed;
    monster.nextAt = level.clock + ticksPerMove(speed) * (monster.cell !== from && isSlowedIn(world, monster) ? 2 : 1);
    if (monster.nextAt < until) queue.push(monster);
  }
  level.clock = until;
}

/** One turn of a creature's conditions. */
function applyConditions(world: World, creature: Creature, drain: number): void {
  if (drain < 0) heal(world, creature, -drain);
  if (drain > 0 && creature.hp > 0) {
    const how = afflictionsOf(world.pack, creature).flatMap((condition) => (condition.drain > 0 ? condition.id : []));
    const amount = scaledHarm(world, creature, drain, how);
    // Only the hero's loss is told. A monster's health bar shows it, and a sentence for each would bury the blows.
    if (!isMonster(creature) && creature.hp > 1 && amount > 0)
      world.events.push({ type: "drained", who: refTo(creature), amount: Math.min(amount, creature.hp - 1) });
    hurt(world, creature, amount, undefined, how);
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
