// Applying effects, and hurting a creature. They share a file because each can set off the other.

import type { Noun } from "../../../kit/english.ts";
import type { Cell } from "../../../kit/grid.ts";
import { chance } from "../../../kit/random.ts";
import type { Effect } from "../content/effect-model.ts";
import { partsOf } from "../content/effect-model.ts";
import type { HarmKind } from "../content/rule-model.ts";
import { areEnemies, creatureAt, isCreature, isMonster } from "./creatures.ts";
import type { Harm } from "./effect-rules.ts";
import { CELL_RULES, SOURCE_RULES, VICTIM_RULES } from "./effect-rules.ts";
import { refTo } from "./events.ts";
import { killHero, killMonster } from "./health.ts";
import { ignoredBy } from "./reactions.ts";
import { cellsInBurst } from "./searches.ts";
import { heroSees, report } from "./senses.ts";
import type { Creature, Monster } from "./state.ts";
import { fireRules, scaledHarm } from "./triggers.ts";
import type { Cause, World } from "./world.ts";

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
      const harm: Harm = (who, amount, kind) => harmByEffect(world, who, amount, effect, by, kind);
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

const OWN_BLAST: Noun = { name: "blast" };

function harmByEffect(
  world: World,
  victim: Creature,
  force: number,
  { blast }: Effect,
  by: Cause["by"],
  kind?: HarmKind,
): void {
  const how = isCreature(by) ? (kind ? [kind] : []) : ["terrain", by.id];
  const amount = scaledHarm(world, victim, force, how, isCreature(by) ? by : undefined);
  // A monster that blows itself up is told of by its death alone.
  const isSelfDestruction = victim === by && isMonster(victim) && amount >= victim.hp;
  const feature = isCreature(by) ? undefined : by.id;
  if (!isSelfDestruction) report(world, victim, { type: "harmed", who: refTo(victim), amount, feature });
  hurt(world, victim, amount, victim === by && !isMonster(victim) && blast !== undefined ? OWN_BLAST : by, how);
}

/** The one way to lose hit points. `by` is missing when nothing is there to blame, as with poison. */
export function hurt(
  world: World,
  victim: Creature,
  amount: number,
  by: Creature | Noun | undefined,
  how: readonly string[],
): void {
  const { pack, state } = world;
  const killer = by === state.hero ? undefined : (by as Monster | Noun | undefined);
  // Poison and cursed gear leave the hero's last hit point, so that no death comes without a warning.
  const lost = Math.min(amount, isMonster(victim) || killer ? victim.hp : victim.hp - 1);
  victim.hp -= lost;
  if (lost > 0) world.observer?.hurt(victim, lost, by);
  const dealer = by && isCreature(by) && by !== victim ? by : undefined;
  if (lost > 0 && victim.hp > 0) fireRules(world, victim, "hurt", { other: dealer, how });
  if (!isMonster(victim)) {
    state.hero.mendable += lost * pack.hero.recovery;
    if (victim.hp === 0 && killer) killHero(world, killer);
    return;
  }
  victim.asleep = false;
  if (victim.hp > 0) {
    beginStages(world, victim);
  } else {
    // What terrain or poison kills in front of the hero is most likely the hero's doing.
    const credited = dealer ?? (by !== victim && heroSees(state, victim.cell) ? state.hero : undefined);
    if (credited && areEnemies(credited, victim)) fireRules(world, credited, "kill", { other: victim, how });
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
