// What things are worth, judged only by the numbers that inspection shows.

import { averageRoll } from "../../../kit/dice.ts";
import { cached } from "../../../kit/memo.ts";
import { sum } from "../../../kit/numbers.ts";
import type { EffectTable } from "../content/effect-model.ts";
import { type Condition, type Effect, isHarmful, isHarmfulMood, partsOf } from "../content/effect-model.ts";
import { entriesOf, entryOf, isAimed, isUsable, type ObjectKind, worksWhenCarried } from "../content/model.ts";
import { equipmentWith } from "../rules/gear.ts";
import { chanceToHit } from "../rules/odds.ts";
import { RANGED_SLOT, slotsFor } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import { activeObjects, heroStats, type Loadout } from "../rules/stats.ts";
import { heroRules } from "../rules/triggers.ts";
import type { DungeonView } from "../view.ts";
import type { Habits } from "./rule-appraisal.ts";
import { totalOf, worthOfRule } from "./rule-appraisal.ts";

/** A monster to measure against, which is a little better than plain. */
const TYPICAL = { hit: 5, dodge: 5 };

export function conditionsOf(view: DungeonView, effects: readonly Effect[]): Condition[] {
  return entriesOf(
    view.content.conditions,
    effects.map(({ condition }) => condition).filter((id) => id !== undefined),
  );
}

/** The damage that a hero can deal before dying, near enough. Only its ratio to another such figure means anything. */
function combatRating(view: DungeonView, loadout: Loadout, habits: Habits): number {
  const stats = heroStats(view.content, { ...loadout, afflictions: [], lightOut: false });
  const kinds = activeObjects(view.content, loadout).map((item) => view.kindOf(item));
  const onHitEffects = kinds
    .filter((kind) => kind.type !== "ranged" && kind.onHit.length > 0)
    .flatMap((kind) => kind.onHit);
  const selfHarm = totalOf(
    onHitEffects.filter((effect) => effect.self),
    "harm",
  );
  const blow = Math.max(
    0.5,
    sum(stats.damage.map(averageRoll)) +
      totalOf(onHitEffects, "harm") -
      4 * selfHarm +
      2 * totalOf(onHitEffects, "heal"),
  );
  const offence = blow * chanceToHit(stats, TYPICAL) * stats.speed;
  const toughness = (100 + Math.max(-50, stats.defence)) / chanceToHit(TYPICAL, stats);
  const launcher = loadout.equipment[RANGED_SLOT];
  const extras = [
    Math.min(stats.sight, 6) * 0.03,
    stats.stealth * 0.003,
    launcher ? Math.min(0.3, (0.12 * averageRoll(view.kindOf(launcher).damage)) / blow) : 0,
    conditionsOf(view, onHitEffects).filter(isHarmful).length * 0.1,
    sum(kinds.map((kind) => kind.immune.length)) * 0.04,
    sum(
      heroRules(view.content, { ...loadout, afflictions: [] }).map((rule) =>
        worthOfRule(view.content, rule, blow, habits),
      ),
    ),
    stats.drain > 0 || stats.moods.some(isHarmfulMood) ? -0.9 : -stats.drain * 0.3,
  ];
  return offence * toughness * Math.max(0.01, 1 + sum(extras));
}

/** A view is of one moment, and every object is weighed against the same gear. */
const ratingsNow = new WeakMap<DungeonView, number>();

function ratingNow(view: DungeonView, habits: Habits): number {
  return cached(ratingsNow, view, () => combatRating(view, view.loadout, habits));
}

/** The best slot for an object, and how many times mightier it would make the hero. */
export function bestFit(view: DungeonView, item: Item, habits: Habits): { slot: number; gain: number } | undefined {
  const { loadout } = view;
  const slots = slotsFor(view.kindOf(item).type);
  const now = slots.length > 0 ? ratingNow(view, habits) : 1;
  const fits = slots.map((slot) => {
    const equipment = equipmentWith(view.content, loadout.equipment, item, slot);
    return { slot, gain: combatRating(view, { ...loadout, equipment }, habits) / now };
  });
  return fits.sort((a, b) => b.gain - a.gain)[0];
}

export function bestLesson(view: DungeonView, item: Item, habits: Habits): Condition | undefined {
  const { loadout } = view;
  const worth = ({ id }: Condition): number =>
    combatRating(view, { ...loadout, lessons: [...loadout.lessons, id] }, habits);
  return entriesOf(view.content.conditions, view.kindOf(item).teaches).sort((a, b) => worth(b) - worth(a))[0];
}

/** An object that serves several of these is kept for the first. */
const PURPOSES = ["growth", "attack", "hindrance", "healing", "escape", "boost", "cure", "map"] as const;
export type Purpose = (typeof PURPOSES)[number];

const purposes = new WeakMap<ObjectKind, Purpose | undefined>();

export function purposeOf(view: DungeonView, item: Item): Purpose | undefined {
  const kind = view.kindOf(item);
  return cached(purposes, kind, () => findPurpose(view, kind));
}

interface Use {
  readonly view: DungeonView;
  readonly effect: Effect;
  /** The effect lands on monsters, and not on the hero. */
  readonly reachesEnemies: boolean;
}

/** What each part of an effect is good for, if anything. */
const PURPOSE_OF_PART: EffectTable<Use, Purpose | false> = {
  grow: (dice) => averageRoll(dice) > 0 && "growth",
  heal: (dice) => averageRoll(dice) > 0 && "healing",
  cure: () => "cure",
  reveal: () => "map",
  dig: () => false,
  summon: (_, { effect }) => effect.tame === true && "boost",
  split: () => false,
  noise: () => false,
  harm: (dice, { reachesEnemies }) => reachesEnemies && averageRoll(dice) > 0 && "attack",
  condition(id, { view, reachesEnemies }) {
    const condition = entryOf(view.content.conditions, id);
    if (!condition) return false;
    if (reachesEnemies) return isHarmful(condition) && "hindrance";
    return !isHarmful(condition) && !condition.mood && "boost";
  },
  ends: () => false,
  touch: () => false,
  terrain: () => false,
  quiet: () => false,
  recharge: () => false,
  burrow: () => false,
  say: () => false,
  win: () => "growth",
  pull: () => false,
  sleep: (_, { reachesEnemies }) => reachesEnemies && "hindrance",
  side: (_, { reachesEnemies }) => reachesEnemies && "hindrance",
  steal: () => false,
  push: (_, { reachesEnemies }) => reachesEnemies && "hindrance",
  teleport: (_, { reachesEnemies }) => (reachesEnemies ? "hindrance" : "escape"),
};

function findPurpose(view: DungeonView, kind: ObjectKind): Purpose | undefined {
  if (!isUsable(kind)) return undefined;
  if (kind.teaches.length > 0) return "growth";
  const served = kind.use.flatMap((effect) => {
    const reachesEnemies = (effect.radius ?? effect.blast) !== undefined || (isAimed(kind) && !effect.self);
    return partsOf(effect, PURPOSE_OF_PART).map((purposeOfPart) => purposeOfPart({ view, effect, reachesEnemies }));
  });
  return PURPOSES.find((purpose) => served.includes(purpose));
}

const PURPOSE_WORTH: Readonly<Record<Purpose, number>> = {
  growth: 12,
  healing: 0,
  escape: 6,
  attack: 4,
  hindrance: 3,
  boost: 4,
  cure: 1,
  map: 2,
};

/** Roughly, by how many percent an object improves the hero's prospects. */
export function worthOf(view: DungeonView, item: Item, habits: Habits): number {
  const kind = view.kindOf(item);
  const purpose = purposeOf(view, item);
  const uses = Math.sqrt(kind.stacks || kind.type === "wand" ? item.power : 1);
  const otherTools = [...view.inventory, ...view.equipment].filter((other) => other && other !== item);
  const asTool = item.dig > 0 && otherTools.every((other) => other!.dig < item.dig) ? 3 : 0;
  const asGear = ((bestFit(view, item, habits)?.gain ?? 1) - 1) * 100;
  if (kind.type === "container" || worksWhenCarried(kind)) return 15;
  if (kind.type === "relic") {
    const { loadout } = view;
    const withIt = combatRating(view, { ...loadout, relics: [...loadout.relics, item] }, habits);
    return (withIt / ratingNow(view, habits) - 1) * 100;
  }
  if (kind.type === "ammunition") return view.equipment[RANGED_SLOT] ? Math.min(6, item.power / 3) : 0;
  if (purpose === "healing") return uses * 20 * Math.min(0.6, totalOf(kind.use, "heal") / view.hero.maxHp);
  return Math.max(asGear, asTool, purpose ? PURPOSE_WORTH[purpose] * uses : 0);
}
