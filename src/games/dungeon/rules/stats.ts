// A creature's numbers, from its kind, its gear and its conditions.
import { type Dice, fixed, highestRoll, isNothing } from "../../../kit/dice.ts";
import { clamp } from "../../../kit/numbers.ts";
import type { Bonus, Condition, Mood, Move } from "../content/effect-model.ts";
import { entriesOf, type MonsterKind, type Pack } from "../content/model.ts";
import { heldSpeed } from "./level.ts";
import { WEAPON_SLOT } from "./slots.ts";
import type { Creature, Fighter, Hero, HeroStats, Item, Monster, World } from "./state.ts";

const BASE_SPEED = 10;
const FISTS: Dice = { base: 0, count: 1, sides: 4 };
export const SIGHT = { unlit: 3, dimmestLight: 4, furthest: 80 } as const;

export function lightRadius(power: number): number {
  return clamp(power, SIGHT.dimmestLight, SIGHT.furthest);
}

function total(sources: readonly Readonly<Record<Bonus, number>>[], name: Bonus): number {
  let sum = 0;
  for (const source of sources) sum += source[name];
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
export interface Loadout extends Pick<Hero, "afflictions"> {
  readonly pack: readonly (Item | null)[];
  readonly equipment: readonly (Item | null)[];
  readonly lessons: readonly string[];
}

export function heroStats(pack: Pack, hero: Loadout): HeroStats {
  const worn = hero.equipment.filter((item) => item !== null);
  const kinds = worn.map((item) => pack.objects[item.kind]!);
  const conditions = [
    ...afflictionsOf(pack, hero),
    ...entriesOf(pack.conditions, [...hero.lessons, ...kinds.flatMap((kind) => kind.grants)]),
  ];
  const sources = [...worn, ...conditions];
  const light = worn.find((_, index) => kinds[index]!.type === "light");
  const dice = kinds.filter((kind) => kind.type !== "ranged" && !isNothing(kind.damage)).map((kind) => kind.damage);
  const bestTool = [...worn, ...hero.pack].reduce((best, item) => Math.max(best, item?.dig ?? 0), 0);
  const sight = conditions.reduce(
    (radius, condition) => radius + condition.sight,
    light ? lightRadius(light.power) : SIGHT.unlit,
  );
  return {
    hit: total(sources, "hit"),
    dodge: total(sources, "dodge"),
    defence: total(sources, "defence"),
    damage: [...(hero.equipment[WEAPON_SLOT] ? [] : [FISTS]), ...dice, ...damageBonus(conditions)],
    speed: heldSpeed(BASE_SPEED + total(sources, "speed")),
    sight: clamp(sight, 1, SIGHT.furthest),
    stealth: total(sources, "stealth"),
    dig: Math.max(0, bestTool + total(conditions, "dig")),
    moods: conditions.flatMap(({ mood }) => mood ?? []),
    drain: conditions.reduce((sum, { drain }) => sum + drain, 0),
  };
}

/** Call after any change to what the hero wears, carries, knows or suffers. */
export function refreshHero({ pack, state: { hero } }: World): void {
  hero.stats = heroStats(pack, hero);
}

export function monsterStats(pack: Pack, monster: Monster): Fighter {
  const kind = pack.monsters[monster.kind]!;
  const conditions = afflictionsOf(pack, monster);
  return {
    hit: kind.hit + total(conditions, "hit"),
    dodge: kind.dodge + total(conditions, "dodge"),
    defence: kind.defence + total(conditions, "defence"),
    damage: [kind.damage, ...damageBonus(conditions)],
    speed: heldSpeed(monster.speed + total(conditions, "speed")),
  };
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
