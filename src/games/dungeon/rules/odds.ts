// The arithmetic of a blow. Play rolls by it and inspection quotes it.
import { averageRoll, type Dice, lowestRoll } from "../../../kit/dice.ts";
import { clamp, sum } from "../../../kit/numbers.ts";
import type { Fighter } from "./state.ts";

const BASE_CHANCE = 80;
/** No dodge makes a creature untouchable. */
const LEAST_CHANCE = 20;
/** No weakness more than doubles a blow. */
const LEAST_DEFENCE = -50;
/** Taken from the chance of a shot at something that is within reach. */
export const POINT_BLANK_PENALTY = 30;
/** The damage for each cell of a push that an obstacle cuts short. */
export const SLAM_DAMAGE = 4;

/** In percent. */
export function chanceToHit(attacker: Pick<Fighter, "hit">, defender: Pick<Fighter, "dodge">): number {
  return clamp(BASE_CHANCE + attacker.hit - defender.dodge, LEAST_CHANCE, 100);
}

/** Each point of defence is worth one percent more hit points. A blow with any force does at least 1. */
export function softened(damage: number, defence: number): number {
  return damage <= 0 ? 0 : Math.max(1, Math.round((damage * 100) / (100 + Math.max(LEAST_DEFENCE, defence))));
}

/** A quick estimate of the damage of one attack, misses included. */
export function roughDamage(attacker: Pick<Fighter, "hit" | "damage">, defender: Fighter): number {
  const force = Math.max(
    0,
    attacker.damage.reduce((total, dice) => total + averageRoll(dice), 0),
  );
  return (chanceToHit(attacker, defender) * force) / (100 + Math.max(LEAST_DEFENCE, defender.defence));
}

/** Past these, an exact answer would take too long, and an estimate is as good. */
const EXACT = { span: 400, work: 1_000_000 } as const;
/** The middles of ten equally likely slices of a bell curve, in deviations. */
const DECILES = [-1.64, -1.04, -0.67, -0.39, -0.13, 0.13, 0.39, 0.67, 1.04, 1.64];

/** Each total that the dice can give, with its probability. */
function totals(dice: readonly Dice[]): [number, number][] {
  if (sum(dice.map(({ count, sides }) => count * sides)) > EXACT.span) {
    const deviation = Math.sqrt(sum(dice.map(({ count, sides }) => (count * (sides * sides - 1)) / 12)));
    return DECILES.map((slice) => [Math.round(sum(dice.map(averageRoll)) + slice * deviation), 1 / DECILES.length]);
  }
  let odds = [1];
  for (const sides of dice.flatMap((each) => new Array<number>(each.count).fill(each.sides))) {
    const before = odds;
    odds = Array.from(
      { length: before.length + sides - 1 },
      (_, at) => sum(before.slice(Math.max(0, at - sides + 1), at + 1)) / sides,
    );
  }
  return odds.map((probability, above) => [sum(dice.map(lowestRoll)) + above, probability]);
}

/** The attacks that it takes on average, misses included, to take off `hp`. Infinite if none can do harm. */
export function attacksToKill(attacker: Fighter, defender: Fighter, hp: number): number {
  const landing = chanceToHit(attacker, defender) / 100;
  const wounds = totals(attacker.damage)
    .map(([force, probability]): [number, number] => [softened(force, defender.defence), probability * landing])
    .filter(([damage]) => damage > 0);
  const moment = (power: number): number => sum(wounds.map(([damage, probability]) => damage ** power * probability));
  if (wounds.length === 0) return Number.POSITIVE_INFINITY;
  // The last blow overshoots, by an amount that the second moment gives.
  if (hp * wounds.length > EXACT.work) return Math.max(1 / moment(0), (hp + moment(2) / (2 * moment(1))) / moment(1));

  const wounding = moment(0);
  const attacks = new Float64Array(hp + 1);
  for (let left = 1; left <= hp; left++) {
    let later = 0;
    for (const [damage, probability] of wounds) if (damage < left) later += probability * attacks[left - damage]!;
    attacks[left] = (1 + later) / wounding;
  }
  return attacks[hp]!;
}
