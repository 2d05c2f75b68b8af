import { roll } from "../../../kit/dice.ts";
import { chance, type Random } from "../../../kit/random.ts";
import { isBoss } from "../content/model.ts";
import { dropNear } from "./floor.ts";
import { removeMonster } from "./level.ts";
import { asFighter, chanceToHit, softened } from "./odds.ts";
import { notice } from "./senses.ts";
import type { Fighter, Monster, World } from "./state.ts";

/** The damage of one blow, or nothing for a miss. */
function rollBlow(random: Random, attacker: Fighter, defender: Fighter): number | undefined {
  if (!chance(random, chanceToHit(attacker, defender))) return undefined;
  const force = attacker.damage.reduce((total, dice) => total + roll(random, dice), 0);
  return softened(force, defender.defence);
}

export function heroStrikes(world: World, monster: Monster): void {
  const { pack, state, events } = world;
  const damage = rollBlow(state.random, state.hero.stats, asFighter(pack.monsters[monster.kind]!));
  events.push({ type: "struck", monster: monster.kind, damage });
  hurtMonster(world, monster, damage ?? 0);
}

export function monsterStrikes(world: World, monster: Monster): void {
  const { pack, state, events } = world;
  const { hero } = state;
  notice(world, monster);
  monster.struckAt = state.turn;
  const damage = rollBlow(state.random, asFighter(pack.monsters[monster.kind]!), hero.stats);
  events.push({ type: "was-struck", monster: monster.kind, damage });
  hero.hp = Math.max(0, hero.hp - (damage ?? 0));
  if (hero.hp > 0) return;
  state.status = "lost";
  state.endedBy = monster.kind;
  events.push({ type: "died", monster: monster.kind });
}

export function hurtMonster(world: World, monster: Monster, damage: number): void {
  const { pack, state, events } = world;
  monster.hp = Math.max(0, monster.hp - damage);
  if (monster.hp > 0) return;
  removeMonster(state.level, monster);
  state.kills.set(monster.kind, (state.kills.get(monster.kind) ?? 0) + 1);
  events.push({ type: "killed", monster: monster.kind });
  for (const item of monster.carried.splice(0)) {
    dropNear(state, monster.cell, item);
    events.push({ type: "monster-dropped", monster: monster.kind, item });
  }
  if (!isBoss(pack.monsters[monster.kind]!) || state.status !== "playing") return;
  state.status = "won";
  state.endedBy = monster.kind;
  events.push({ type: "won", monster: monster.kind });
}
