// Healing and dying. Losing hit points is in effects.ts, because it can set off effects.

import type { Noun } from "../../../kit/english.ts";
import { isBoss } from "../content/model.ts";
import { isAlly, isCreature } from "./creatures.ts";
import { refTo } from "./events.ts";
import { dropNear } from "./floor.ts";
import { removeMonster } from "./level.ts";
import { heroSees } from "./senses.ts";
import type { Creature, Monster } from "./state.ts";
import type { World } from "./world.ts";

/** Returns how many hit points came back. */
export function heal({ state: { hero } }: World, creature: Creature, amount: number): number {
  const healed = Math.max(0, Math.min(creature.maxHp - creature.hp, amount));
  creature.hp += healed;
  hero.mendable = Math.min(hero.mendable, (hero.maxHp - hero.hp) * 100);
  return healed;
}

export function killHero({ state, events }: World, killer: Monster | Noun): void {
  if (state.status !== "playing") return;
  state.status = "lost";
  if (isCreature(killer)) state.endedBy = killer.kind;
  else state.endedByName = killer.name;
  events.push({ type: "died" });
}

/** With no killer, it was the hero's doing. */
export function killMonster(world: World, monster: Monster, killer: Monster | Noun | undefined): void {
  const { pack, state, events } = world;
  const boss = isBoss(pack.monsters[monster.kind]!);
  const seen = boss || heroSees(state, monster.cell) || monster.seenAt >= state.turn - 1;
  const who = refTo(monster);
  removeMonster(state.level, monster);
  if (!isAlly(monster)) state.kills.set(monster.kind, (state.kills.get(monster.kind) ?? 0) + 1);
  const by = killer && isCreature(killer) ? pack.monsters[killer.kind]! : killer;
  if (seen && !killer && !isAlly(monster)) events.push({ type: "killed", who });
  else if (seen) events.push({ type: "perished", who, by: killer === monster ? undefined : by });
  for (const item of monster.carried.splice(0)) {
    dropNear(state, monster.cell, item);
    if (seen) events.push({ type: "monster-dropped", who: refTo(monster), item });
  }
  if (boss) winRun(world, pack.monsters[monster.kind]!.ending ?? pack.words.won, monster);
}

export function winRun({ state, events }: World, ending: string | undefined, boss?: Monster): void {
  if (state.status !== "playing") return;
  state.status = "won";
  if (boss) state.endedBy = boss.kind;
  if (ending !== undefined) state.ending = ending;
  events.push({ type: "won", who: boss && refTo(boss) });
}
