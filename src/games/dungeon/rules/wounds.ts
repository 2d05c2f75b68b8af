// Losing and regaining hit points, and dying.
import { isBoss } from "../content/model.ts";
import { dropNear } from "./floor.ts";
import { removeMonster } from "./level.ts";
import { heroSees } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";

export function isMonster(creature: Creature): creature is Monster {
  return "kind" in creature;
}

/** Only a monster's doing can take the hero's last hit point. */
export function woundHero({ pack, state, events }: World, damage: number, by?: Monster): void {
  const { hero } = state;
  const lost = Math.min(damage, hero.hp - (by ? 0 : 1));
  hero.hp -= lost;
  hero.mendable += lost * pack.hero.recovery;
  if (hero.hp > 0 || !by || state.status !== "playing") return;
  state.status = "lost";
  state.endedBy = by.kind;
  events.push({ type: "died", monster: by.kind });
}

/** Returns how many hit points came back. */
export function heal({ state: { hero } }: World, creature: Creature, amount: number): number {
  const healed = Math.max(0, Math.min(creature.maxHp - creature.hp, amount));
  creature.hp += healed;
  hero.mendable = Math.min(hero.mendable, (hero.maxHp - hero.hp) * 100);
  return healed;
}

export function killMonster({ pack, state, events }: World, monster: Monster): void {
  const boss = isBoss(pack.monsters[monster.kind]!);
  const seen = boss || heroSees(state, monster.cell) || monster.seenAt >= state.turn - 1;
  removeMonster(state.level, monster);
  state.kills.set(monster.kind, (state.kills.get(monster.kind) ?? 0) + 1);
  if (seen) events.push({ type: "killed", monster: monster.kind });
  for (const item of monster.carried.splice(0)) {
    dropNear(state, monster.cell, item);
    if (seen) events.push({ type: "monster-dropped", monster: monster.kind, item });
  }
  if (!boss || state.status !== "playing") return;
  state.status = "won";
  state.endedBy = monster.kind;
  events.push({ type: "won", monster: monster.kind });
}
