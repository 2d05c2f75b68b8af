// What rules and terrain are worth, from their data alone.

import { averageRoll } from "../../../kit/dice.ts";
import { memoised } from "../../../kit/memo.ts";
import { lowest, sum } from "../../../kit/numbers.ts";
import type { Condition, Effect, Mood } from "../content/effect-model.ts";
import { DEFAULT_TURNS } from "../content/effect-model.ts";
import { reactionTo, TRIGGER } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import { entriesOf, entryOf } from "../content/model.ts";
import type { Rule, RuleTrigger } from "../content/rule-model.ts";

/** How often each trigger comes about, for each blow that a bot strikes. It depends on how the bot plays. */
export type Habits = Readonly<Record<RuleTrigger, number>>;

export const PLAIN_HABITS: Habits = {
  turn: 1,
  wait: 0.15,
  step: 0.1,
  sidestep: 0.04,
  approach: 0.08,
  hit: 0.8,
  dodge: 0.25,
  hurt: 0.6,
  kill: 0.3,
  slam: 0.02,
  dig: 0.01,
  throw: 0,
  ability: 0,
  use: 0.06,
  pickup: 0.02,
  arrive: 0.004,
  leave: 0,
};

export function totalOf(effects: readonly Effect[], part: "harm" | "heal" | "grow"): number {
  return sum(effects.map((effect) => (effect[part] ? (averageRoll(effect[part]) * (effect.chance ?? 100)) / 100 : 0)));
}

/** How many turns a creature is taken to stay in terrain that harms it each turn. */
const TURNS_IN_HARM = 2;

/** The damage that some effects do, with that of the terrain that they make or set off, and which terrain does it. */
export function harmOf(pack: Pack, effects: readonly Effect[], depth = 0): { damage: number; by: string[] } {
  const made = entriesOf(
    pack.terrain,
    effects.flatMap(({ terrain }) => terrain ?? []),
  );
  const touched = effects.flatMap(({ touch = [] }) => touch);
  const reacting = depth === 0 ? Object.values(pack.terrain).filter(({ together }) => together) : [];
  const sequels = [
    ...made.map((kind) => ({
      id: kind.id,
      effects: [
        ...kind.onEnd,
        ...(reactionTo(kind, TRIGGER.step) ?? []),
        ...new Array<readonly Effect[]>(TURNS_IN_HARM).fill(kind.eachTurn).flat(),
      ],
    })),
    ...reacting.flatMap((kind) =>
      touched.map((trigger) => ({ id: kind.id, effects: reactionTo(kind, trigger) ?? [] })),
    ),
  ];
  const harms = sequels.map(({ id, effects: next }) => {
    const harm = depth < 2 ? harmOf(pack, next, depth + 1) : { damage: 0, by: [] };
    return { damage: harm.damage, by: [id, ...harm.by] };
  });
  const worst = lowest(harms, ({ damage }) => -damage);
  return { damage: totalOf(effects, "harm") + (worst?.damage ?? 0), by: worst?.by ?? [] };
}

/** What a turn of a condition costs its bearer, in blows. It is negative if the condition helps. */
export function burdenOf(condition: Condition, blow: number): number {
  const { mood, drain, damage, speed, hit, dodge, defence } = condition;
  const ofMood = mood === undefined ? 0 : MOOD_BURDEN[mood];
  return ofMood + (drain - damage) / blow - speed / 10 - (hit + dodge) / 80 - defence / 200;
}

const MOOD_BURDEN: Readonly<Record<Mood, number>> = {
  helpless: 1.5,
  confused: 0.5,
  afraid: 0.6,
  sensing: -0.02,
  hidden: -0.7,
};

/** Few fights last longer than this after a condition begins. */
const TURNS_THAT_COUNT = 2.5;

function turnsOf({ turns = DEFAULT_TURNS }: Effect): number {
  return Math.min(TURNS_THAT_COUNT, averageRoll(turns));
}

/** An effect's damage when it does happen. Gear is appraised often, and following terrain's reactions is slow. */
const certainHarmsIn = memoised((pack: Pack) =>
  memoised((effect: Effect) => harmOf(pack, [{ ...effect, chance: 100 }]).damage),
);

/** In blows. `isAimed` says whether its victim is an enemy. */
function worthOfEffect(pack: Pack, effect: Effect, blow: number, isAimed: boolean): number {
  const {
    condition: id = "",
    push = 0,
    pull = 0,
    sleep,
    side,
    quiet = 0,
    recharge = 0,
    noise = 0,
    tame,
    cure,
  } = effect;
  const condition = entryOf(pack.conditions, id);
  const ofVictim =
    certainHarmsIn(pack)(effect) / blow +
    (condition ? burdenOf(condition, blow) * turnsOf(effect) : 0) +
    (push + pull) * 0.2 +
    (sleep || side ? 2 : 0);
  const isOnEnemy = (effect.radius ?? effect.blast) !== undefined || (isAimed && !effect.self);
  const gain = effect.heal ? averageRoll(effect.heal) : 0;
  const growth = effect.grow ? averageRoll(effect.grow) * 10 : 0;
  const ofSource =
    (1.5 * (gain + growth)) / blow + (quiet - noise) * 0.02 + recharge * 0.02 + (tame ? 6 : 0) + (cure ? 0.3 : 0);
  return (((isOnEnemy ? ofVictim : -ofVictim) + ofSource) * (effect.chance ?? 100)) / 100;
}

const AIMED_TRIGGERS: readonly RuleTrigger[] = [
  "sidestep",
  "approach",
  "hit",
  "dodge",
  "hurt",
  "slam",
  "throw",
  "ability",
];

/** Roughly, by what share a rule makes the hero mightier. Each test of a requirement is taken to hold a third of the time. */
export function worthOfRule(pack: Pack, rule: Rule, blow: number, habits: Habits): number {
  const { not, ...tests } = rule.if ?? {};
  const often = habits[rule.when] * 0.3 ** Object.keys(tests).length * (not ? 0.7 : 1);
  const scaled = ((rule.damage ?? 100) / 100 - 1) * (rule.when === "hurt" ? -1.5 : 1);
  const ofEffects = sum(
    rule.effects.map((effect) => worthOfEffect(pack, effect, blow, AIMED_TRIGGERS.includes(rule.when))),
  );
  return often * (scaled + ofEffects + (rule.strikes ? 1 : 0));
}
