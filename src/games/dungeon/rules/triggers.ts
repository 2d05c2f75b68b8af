// Setting off the rules that a creature holds. What they do is queued on the world, as a feature's reactions are.

import type { Cell } from "../../../kit/grid.ts";
import { neighbours } from "../../../kit/grid.ts";
import { cached } from "../../../kit/memo.ts";
import { lowest } from "../../../kit/numbers.ts";
import type { Pack } from "../content/model.ts";
import type { Rule, RuleTrigger } from "../content/rule-model.ts";
import { areEnemies, creatureAt, isMonster, rangeBetween } from "./creatures.ts";
import type { Occasion } from "./requirements.ts";
import { meets } from "./requirements.ts";
import type { Creature, HeroStats } from "./state.ts";
import type { Loadout } from "./stats.ts";
import { activeObjects, heroConditions } from "./stats.ts";
import type { World } from "./world.ts";

/** The hero's stats are made afresh whenever gear or conditions change, so they serve as the key. */
const rulesByStats = new WeakMap<HeroStats, readonly Rule[]>();

export function heroRules(pack: Pack, hero: Loadout): Rule[] {
  const active = activeObjects(pack, hero);
  const rules = [...pack.hero.rules];
  for (const { kind } of active) rules.push(...pack.objects[kind]!.rules);
  for (const condition of heroConditions(pack, hero, active)) rules.push(...condition.rules);
  return rules;
}

export function rulesOf({ pack, state: { hero } }: World, creature: Creature): readonly Rule[] {
  if (!isMonster(creature)) return cached(rulesByStats, hero.stats, () => heroRules(pack, hero));
  let { rules } = pack.monsters[creature.kind]!;
  for (const { kind } of creature.carried)
    if (pack.objects[kind]!.type === "relic") rules = rules.concat(pack.objects[kind]!.rules);
  for (const { condition } of creature.afflictions) rules = rules.concat(pack.conditions[condition]!.rules);
  return rules;
}

/** A rule acts once a turn on each creature, or else a blow that earns a blow would go on for ever. */
export function fireRules(world: World, holder: Creature, trigger: RuleTrigger, occasion: Occasion = {}): void {
  const { other } = occasion;
  for (const rule of rulesOf(world, holder)) {
    if (rule.when !== trigger || (!rule.strikes && rule.effects.length === 0)) continue;
    const hasFired = world.fired.some((each) => each.rule === rule && each.holder === holder && each.other === other);
    if (hasFired || !meets(world, holder, rule.if, occasion)) continue;
    world.fired.push({ rule, holder, other });
    const { strikes = false, effects } = rule;
    world.reactions.push({ by: holder, target: other?.cell ?? occasion.cell, victim: other, strikes, effects });
  }
}

/** Whether a rule would answer a trigger now. */
export function wouldFire(world: World, holder: Creature, trigger: RuleTrigger, occasion: Occasion = {}): boolean {
  return rulesOf(world, holder).some((rule) => rule.when === trigger && meets(world, holder, rule.if, occasion));
}

function isAboutSteps({ when }: Rule): boolean {
  return when === "step" || when === "sidestep" || when === "approach";
}

/** The rules for a step that a creature has just taken. */
export function fireStepRules(world: World, holder: Creature, from: Cell): void {
  if (!rulesOf(world, holder).some(isAboutSteps)) return;
  const { state } = world;
  fireRules(world, holder, "step", { cell: from });
  const foes = neighbours(state.level, holder.cell)
    .flatMap((cell) => creatureAt(state, cell) ?? [])
    .filter((other) => areEnemies(holder, other));
  const passed = foes.filter(({ cell }) => rangeBetween(state.level, from, cell) === 1);
  const ahead = foes.find(({ cell }) => cell - holder.cell === holder.cell - from);
  if (passed.length > 0) fireRules(world, holder, "sidestep", { other: lowest(passed, ({ hp }) => hp) });
  if (ahead) fireRules(world, holder, "approach", { other: ahead });
}

/** What one creature's rules multiply harm by. */
function scaleBy(world: World, holder: Creature, trigger: RuleTrigger, occasion: Occasion): number {
  let scale = 1;
  for (const rule of rulesOf(world, holder))
    if (rule.when === trigger && rule.damage !== undefined && meets(world, holder, rule.if, occasion))
      scale *= rule.damage / 100;
  return Math.min(scale, GREATEST_SCALE);
}

const GREATEST_SCALE = 100;

/** What the rules of both sides multiply harm by. The dealer's count only for an attack or a slam. */
export function harmScale(world: World, victim: Creature, how: readonly string[], dealer?: Creature): number {
  const trigger = how.includes("slam") ? "slam" : "hit";
  const dealt = dealer && how.length > 0 ? scaleBy(world, dealer, trigger, { other: victim, how }) : 1;
  return dealt * scaleBy(world, victim, "hurt", { other: dealer, how });
}

export function scaledHarm(
  world: World,
  victim: Creature,
  amount: number,
  how: readonly string[],
  dealer?: Creature,
): number {
  return Math.round(amount * harmScale(world, victim, how, dealer));
}
