// Healing and dying. Losing hit points is in effects.ts, because it can set off effects.
import { isBoss } from "../content/model.ts";
import { refTo } from "./events.ts";
import { dropNear } from "./floor.ts";
import { removeMonster } from "./level.ts";
import { heroSees } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";

/** Returns how many hit points came back. */
export function heal({ state: { hero } }: World, creature: Creature, amount: number): number {
  const healed = Math.max(0, Math.min(creature.maxHp - creature.hp, amount));
  creature.hp += healed;
  hero.mendable = Math.min(hero.mendable, (hero.maxHp - hero.hp) * 100);
  return healed;
}

export function killHero({ state, events }: World, killer: Monster): void {
  if (state.status !== "playing") return;
  state.status = "lost";
  state.endedBy = killer.kind;
  events.push({ type: "died", killer: refTo(killer) });
}

export function killMonster({ pack, state, events }: World, monster: Monster, how: "killed" | "perished"): void {
  const boss = isBoss(pack.monsters[monster.kind]!);
  const seen = boss || heroSees(state, monster.cell) || monster.seenAt >= state.turn - 1;
  removeMonster(state.level, monster);
  state.kills.set(monster.kind, (state.kills.get(monster.kind) ?? 0) + 1);
  if (seen) events.push({ type: how, who: refTo(monster) });
  for (const item of monster.carried.splice(0)) {
    dropNear(state, monster.cell, item);
    if (seen) events.push({ type: "monster-dropped", who: refTo(monster), item });
  }
  if (!boss || state.status !== "playing") return;
  state.status = "won";
  state.endedBy = monster.kind;
  events.push({ type: "won", who: refTo(monster) });
}
