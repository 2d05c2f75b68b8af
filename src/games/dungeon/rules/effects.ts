// Applying effects, and hurting a creature. They share a file because each can set off the other.

import type { Cell } from "../../../kit/grid.ts";
import { chance } from "../../../kit/random.ts";
import type { Effect } from "../content/effect-model.ts";
import { partsOf } from "../content/effect-model.ts";
import { creatureAt, enemiesOf, isMonster } from "./creatures.ts";
import { SOURCE_RULES, VICTIM_RULES } from "./effect-rules.ts";
import { refTo } from "./events.ts";
import { killHero, killMonster } from "./health.ts";
import { sightFrom } from "./searches.ts";
import { report } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";

interface Cause {
  readonly source: Creature;
  /** The cell that was aimed at or struck. */
  readonly target?: Cell | undefined;
}

export function applyEffects(world: World, effects: readonly Effect[], cause: Cause): void {
  const { state } = world;
  const { source } = cause;
  for (const effect of effects) {
    if (state.status !== "playing") return;
    if (effect.chance !== undefined && !chance(state.random, effect.chance)) continue;
    const target = effect.self ? undefined : cause.target;
    for (const act of partsOf(effect, SOURCE_RULES)) act({ world, effect, source, target });
    for (const victim of victimsOf(world, effect, source, target)) {
      const harm = (amount: number): void => harmByEffect(world, victim, amount, source);
      for (const act of partsOf(effect, VICTIM_RULES))
        if (victim.hp > 0 && state.status === "playing") act({ world, effect, source, victim, harm });
    }
  }
}

function victimsOf({ state }: World, { radius }: Effect, source: Creature, target: Cell | undefined): Creature[] {
  const { level } = state;
  if (radius === undefined) {
    const victim = target === undefined ? source : creatureAt(state, target);
    return victim ? [victim] : [];
  }
  const { mask } = sightFrom(level, target ?? source.cell, radius);
  return enemiesOf(state, source).filter(({ cell }) => mask[cell] === 1);
}

function harmByEffect(world: World, victim: Creature, amount: number, source: Creature): void {
  // A monster that blows itself up is told of by its death alone.
  const isSelfDestruction = victim === source && isMonster(victim) && amount >= victim.hp;
  if (!isSelfDestruction) report(world, victim, { type: "harmed", who: refTo(victim), amount });
  hurt(world, victim, amount, source);
}

/** The one way to lose hit points. `by` is missing when no creature did it, as with poison. */
export function hurt(world: World, victim: Creature, amount: number, by?: Creature): void {
  const { pack, state } = world;
  const killer = by && isMonster(by) ? by : undefined;
  // Only a monster can take the hero's last hit point, so that every death has something to name.
  const lost = Math.min(amount, isMonster(victim) || killer ? victim.hp : victim.hp - 1);
  victim.hp -= lost;
  if (!isMonster(victim)) {
    state.hero.mendable += lost * pack.hero.recovery;
    if (victim.hp === 0 && killer) killHero(world, killer);
    return;
  }
  victim.asleep = false;
  if (victim.hp > 0) {
    beginStages(world, victim);
  } else {
    killMonster(world, victim, by === victim ? "perished" : "killed");
    applyEffects(world, pack.monsters[victim.kind]!.onDeath, { source: victim });
  }
}

/** Begins each stage whose share of hit points the monster has fallen below. */
function beginStages(world: World, monster: Monster): void {
  const { stages } = world.pack.monsters[monster.kind]!;
  while (monster.hp * 100 < monster.maxHp * (stages[monster.stage]?.below ?? 0)) {
    const stage = monster.stage++;
    const { moves, effects } = stages[stage]!;
    if (moves) {
      monster.windup = undefined;
      monster.readyAt = moves.map(() => world.state.turn);
    }
    report(world, monster, { type: "staged", who: refTo(monster), stage });
    applyEffects(world, effects, { source: monster });
  }
}
