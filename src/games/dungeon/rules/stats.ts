// A creature's numbers, from its kind, its gear and its conditions.
import { type Dice, fixed, highestRoll, isNothing } from "../../../kit/dice.ts";
import { clamp } from "../../../kit/numbers.ts";
import type { Bonus, Condition, Mood, Move } from "../content/effect-model.ts";
import { TRIGGER } from "../content/feature-model.ts";
import { entriesOf, type MonsterKind, type Pack, worksWhenCarried } from "../content/model.ts";
import { isMonster } from "./creatures.ts";
import { clampSpeed } from "./level.ts";
import { LIGHT_SLOT, WEAPON_SLOT } from "./slots.ts";
import type { Creature, Fighter, Hero, HeroStats, Item, Monster } from "./state.ts";
import type { World } from "./world.ts";

const BASE_SPEED = 10;
export const FISTS: Dice = { base: 0, count: 1, sides: 4 };
export const SIGHT = { dark: 2, unlit: 3, dimmestLight: 4, furthest: 80 } as const;

export function lightRadius(power: number): number {
  return clamp(power, SIGHT.dimmestLight, SIGHT.furthest);
}

/** Adds up the bonuses of gear and conditions. Each field is named, because reading one by a name held in a variable is several times slower. */
function totals(sources: readonly Readonly<Record<Bonus, number>>[]): Record<Exclude<Bonus, "dig">, number> {
  const sum = { hit: 0, dodge: 0, defence: 0, speed: 0, stealth: 0 };
  for (const { hit, dodge, defence, speed, stealth } of sources) {
    sum.hit += hit;
    sum.dodge += dodge;
    sum.defence += defence;
    sum.speed += speed;
    sum.stealth += stealth;
  }
  return sum;
}

function damageBonus(conditions: readonly Condition[]): Dice[] {
  const bonus = conditions.reduce((sum, { damage }) => sum + damage, 0);
  return bonus === 0 ? [] : [fixed(bonus)];
}

export function afflictionsOf(pack: Pack, { afflictions }: Pick<Creature, "afflictions">): Condition[] {
  return afflictions.map(({ condition }) => pack.conditions[condition]!);
}

/** All that the hero's numbers follow from. */
export interface Loadout extends Pick<Hero, "afflictions" | "lightOut"> {
  readonly pack: readonly (Item | null)[];
  readonly equipment: readonly (Item | null)[];
  readonly lessons: readonly string[];
  readonly relics: readonly Item[];
}

/** The objects whose powers hold: what is worn, relics, and what works from the inventory. */
export function activeObjects(pack: Pack, hero: Loadout): Item[] {
  const active = [...hero.relics];
  for (const item of hero.equipment) if (item) active.push(item);
  for (const item of hero.pack) if (item && worksWhenCarried(pack.objects[item.kind]!)) active.push(item);
  return active;
}

/** Those that pass, those learnt for good, and those that objects grant. */
export function heroConditions(pack: Pack, hero: Loadout, active = activeObjects(pack, hero)): Condition[] {
  const lasting = [...hero.lessons];
  for (const { kind } of active) lasting.push(...pack.objects[kind]!.grants);
  return afflictionsOf(pack, hero).concat(entriesOf(pack.conditions, lasting));
}

export function heroStats(pack: Pack, hero: Loadout): HeroStats {
  const worn = activeObjects(pack, hero);
  const kinds = worn.map((item) => pack.objects[item.kind]!);
  const conditions = heroConditions(pack, hero, worn);
  const ignores: string[] = [];
  for (const { immune } of kinds) for (const id of immune) if (Object.hasOwn(pack.terrain, id)) ignores.push(id);
  const bonus = totals([...worn, ...conditions]);
  const light = worn.find((_, index) => kinds[index]!.type === "light");
  const dice = kinds.filter((kind) => kind.type !== "ranged" && !isNothing(kind.damage)).map((kind) => kind.damage);
  const bestTool = [...worn, ...hero.pack].reduce((best, item) => Math.max(best, item?.dig ?? 0), 0);
  const sight = conditions.reduce(
    (radius, condition) => radius + condition.sight,
    light ? (hero.lightOut ? SIGHT.dark : lightRadius(light.power)) : SIGHT.unlit,
  );
  return {
    hit: bonus.hit,
    dodge: bonus.dodge,
    defence: bonus.defence,
    damage: [...(hero.equipment[WEAPON_SLOT] ? [] : [FISTS]), ...dice, ...damageBonus(conditions)],
    speed: clampSpeed(BASE_SPEED + bonus.speed),
    sight: clamp(sight, 1, SIGHT.furthest),
    stealth: bonus.stealth,
    dig: Math.max(0, bestTool + conditions.reduce((sum, { dig }) => sum + dig, 0)),
    moods: conditions.map(({ mood }) => mood).filter((mood) => mood !== undefined),
    ignores,
    drain: conditions.reduce((sum, { drain }) => sum + drain, 0),
  };
}

/** Call after any change to what the hero wears, carries, knows or suffers. */
export function refreshHero({ pack, state: { hero } }: World): void {
  hero.lightOut &&= hero.equipment[LIGHT_SLOT] !== null;
  hero.stats = heroStats(pack, hero);
}

/** Whether the hero holds a light that burns with a flame, lit or not. */
export function holdsFlame(pack: Pack, { equipment }: Pick<Loadout, "equipment">): boolean {
  const light = equipment[LIGHT_SLOT];
  return Boolean(light && pack.objects[light.kind]!.flame);
}

/** The triggers that a creature gives to the cell that it is in. */
export function triggersFrom(pack: Pack, creature: Pick<Creature, "afflictions"> | Loadout): string[] {
  const triggers = afflictionsOf(pack, creature)
    .map(({ gives }) => gives)
    .filter((gives) => gives !== undefined);
  const hasFlame = "equipment" in creature && !creature.lightOut && holdsFlame(pack, creature);
  return hasFlame ? [...triggers, TRIGGER.flame] : triggers;
}

export function monsterStats(pack: Pack, monster: Monster): Fighter {
  const kind = pack.monsters[monster.kind]!;
  const conditions = afflictionsOf(pack, monster);
  const bonus = totals(conditions);
  return {
    hit: kind.hit + bonus.hit,
    dodge: kind.dodge + bonus.dodge,
    defence: kind.defence + bonus.defence,
    damage: [kind.damage, ...damageBonus(conditions)],
    speed: clampSpeed(monster.speed + bonus.speed),
  };
}

export function statsOf(pack: Pack, creature: Creature): Fighter {
  return isMonster(creature) ? monsterStats(pack, creature) : (creature as Hero).stats;
}

export function hasMood(pack: Pack, { afflictions }: Monster, mood: Mood): boolean {
  return afflictions.length > 0 && afflictions.some(({ condition }) => pack.conditions[condition]!.mood === mood);
}

export function movesOf(kind: MonsterKind, stage: number): readonly Move[] {
  return stage === 0 ? kind.moves : (kind.stages.slice(0, stage).findLast(({ moves }) => moves)?.moves ?? kind.moves);
}

export function isHarmless(kind: MonsterKind): boolean {
  return highestRoll(kind.damage) <= 0 && kind.moves.length + kind.onHit.length + kind.stages.length === 0;
}
