// Applying effects, and hurting a creature. They share a file because each can set off the other.

import type { Noun } from "../../../kit/english.ts";
import type { Cell } from "../../../kit/grid.ts";
import { chance } from "../../../kit/random.ts";
import type { Effect } from "../content/effect-model.ts";
import { partsOf } from "../content/effect-model.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { areEnemies, creatureAt, isCreature, isMonster } from "./creatures.ts";
import { CELL_RULES, SOURCE_RULES, VICTIM_RULES } from "./effect-rules.ts";
import { refTo } from "./events.ts";
import { killHero, killMonster } from "./health.ts";
import { ignoredBy } from "./reactions.ts";
import { cellsInBurst } from "./searches.ts";
import { report } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";

/** Who or what is behind some effects, and what they are aimed at. */
interface Cause {
  readonly by: Creature | FeatureKind;
  /** Where they happen, for a feature or a flask that has been thrown. Whoever is there then counts as their source. */
  readonly at?: Cell | undefined;
  /** The cell that was aimed at or struck. */
  readonly target?: Cell | undefined;
  /** The creature that was struck. Without one, the victim is whoever is in the target cell. */
  readonly victim?: Creature | undefined;
}

export function applyEffects(world: World, effects: readonly Effect[], cause: Cause): void {
  const { state } = world;
  const { by, at } = cause;
  for (const effect of effects) {
    if (state.status !== "playing") return;
    if (effect.chance !== undefined && !chance(state.random, effect.chance)) continue;
    const source = at === undefined ? (by as Creature) : (cause.victim ?? creatureAt(state, at));
    const origin = at ?? source!.cell;
    const target = effect.self ? undefined : cause.target;
    const context = { world, effect, by, source, origin, target };
    for (const act of partsOf(effect, SOURCE_RULES)) act(context);

    const reach = effect.blast ?? effect.radius;
    const cells = reach === undefined ? [target ?? origin] : cellsInBurst(state.level, target ?? origin, reach);
    const aimedAt = target === undefined ? source : (cause.victim ?? creatureAt(state, target));
    const acts = partsOf(effect, VICTIM_RULES);
    const victims = acts.length === 0 ? [] : reach === undefined ? [aimedAt] : victimsIn(world, cells, effect, by);
    for (const victim of victims) {
      if (!victim || (!isCreature(by) && ignoredBy(world.pack, victim).includes(by.id))) continue;
      const harm = (who: Creature, amount: number): void => harmByEffect(world, who, amount, effect, by);
      for (const act of acts) if (victim.hp > 0 && state.status === "playing") act({ ...context, victim, harm });
    }
    applyToCells(world, effect, cells);
  }
}

/** Applies only the parts of an effect that act on cells. */
export function applyToCells(world: World, effect: Effect, cells: readonly Cell[]): void {
  for (const act of partsOf(effect, CELL_RULES)) for (const cell of cells) act({ world, cell });
}

/** A blast spares nobody, and nor does a feature, which is on no side. */
function victimsIn({ state }: World, cells: readonly Cell[], { blast }: Effect, by: Cause["by"]): Creature[] {
  const caught = [state.hero, ...state.level.monsters].filter(({ cell }) => cells.includes(cell));
  return blast === undefined && isCreature(by) ? caught.filter((other) => areEnemies(by, other)) : caught;
}

/** The most work that reactions may take in a turn. A whole level going up in flames takes under half of this. */
const MOST_WORK = 10_000;

/** Roughly in proportion to the time that an effect takes. */
function workOf({ blast, radius, dig = 0, noise = 0, teleport, reveal, summon }: Effect): number {
  return 1 + (blast ?? radius ?? 0) ** 2 * 2 + dig ** 2 + (noise >> 2) + (teleport || reveal || summon ? 50 : 0);
}

/** Applies the effects that features have queued, and those that these set off, up to the limit for one turn. */
export function resolveReactions(world: World): void {
  for (const { kind, cell, effects, victim } of world.reactions) {
    for (const effect of effects) {
      world.work += workOf(effect);
      if (world.work <= MOST_WORK) applyEffects(world, [effect], { by: kind, at: cell, victim });
    }
  }
  world.reactions.length = 0;
}

const OWN_BLAST: Noun = { name: "blast" };

function harmByEffect(world: World, victim: Creature, amount: number, { blast }: Effect, by: Cause["by"]): void {
  // A monster that blows itself up is told of by its death alone.
  const isSelfDestruction = victim === by && isMonster(victim) && amount >= victim.hp;
  const feature = isCreature(by) ? undefined : by.id;
  if (!isSelfDestruction) report(world, victim, { type: "harmed", who: refTo(victim), amount, feature });
  hurt(world, victim, amount, victim === by && !isMonster(victim) && blast !== undefined ? OWN_BLAST : by);
}

/** The one way to lose hit points. `by` is missing when nothing is there to blame, as with poison. */
export function hurt(world: World, victim: Creature, amount: number, by?: Creature | Noun): void {
  const { pack, state } = world;
  const killer = by === state.hero ? undefined : (by as Monster | Noun | undefined);
  // Poison and cursed gear leave the hero's last hit point, so that no death comes without a warning.
  const lost = Math.min(amount, isMonster(victim) || killer ? victim.hp : victim.hp - 1);
  victim.hp -= lost;
  if (lost > 0) world.observer?.hurt(victim, lost, by);
  if (!isMonster(victim)) {
    state.hero.mendable += lost * pack.hero.recovery;
    if (victim.hp === 0 && killer) killHero(world, killer);
    return;
  }
  victim.asleep = false;
  if (victim.hp > 0) {
    beginStages(world, victim);
  } else {
    killMonster(world, victim, killer);
    applyEffects(world, pack.monsters[victim.kind]!.onDeath, { by: victim });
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
    applyEffects(world, effects, { by: monster });
  }
}
