import { clamp } from "./numbers.ts";
import { between, type Random } from "./random.ts";

/** `base` plus `count` dice of `sides` sides. */
export interface Dice {
  readonly base: number;
  readonly count: number;
  readonly sides: number;
}

export const DICE_LIMITS: Dice = { base: 1_000_000_000_000, count: 1_000_000, sides: 1_000_000_000 };

/** Past this many dice, a roll is drawn from their bell curve, so that its cost has a ceiling. */
const MOST_DICE_ROLLED_SINGLY = 32;

export function fixed(value: number): Dice {
  return { base: value, count: 0, sides: 0 };
}

/** Reads `7+2d6`, `2d6+7`, `2d6`, `d6` or `7`, with any spacing. A string result says what is wrong. */
export function parseDice(text: string): Dice | string {
  const compact = text
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?([-+d]) ?/g, "$1")
    .trim();
  const parts = /^(?:([-+]?\d+)|(?:([-+]?\d+)\+)?(\d*)d(\d+)([-+]\d+)?)$/.exec(compact);
  if (!parts) return "write dice like 7+2d6, 2d6 or 7";
  const [, alone, before, count, sides, after] = parts;
  const dice =
    alone === undefined
      ? { base: Number(before ?? 0) + Number(after ?? 0), count: Number(count || 1), sides: Number(sides) }
      : fixed(Number(alone) + 0);
  if (Math.abs(dice.base) > DICE_LIMITS.base || dice.count > DICE_LIMITS.count || dice.sides > DICE_LIMITS.sides) {
    return `keep the base within ${DICE_LIMITS.base}, with at most ${DICE_LIMITS.count} dice of ${DICE_LIMITS.sides} sides`;
  }
  return dice.count === 0 || dice.sides === 0 ? fixed(dice.base) : dice;
}

export function formatDice({ base, count, sides }: Dice): string {
  if (count === 0) return String(base);
  return base === 0 ? `${count}d${sides}` : `${base}+${count}d${sides}`;
}

export function lowestRoll(dice: Dice): number {
  return dice.base + dice.count;
}

export function highestRoll(dice: Dice): number {
  return dice.base + dice.count * dice.sides;
}

export function averageRoll(dice: Dice): number {
  return (lowestRoll(dice) + highestRoll(dice)) / 2;
}

export function roll(random: Random, dice: Dice): number {
  if (dice.count > MOST_DICE_ROLLED_SINGLY) return rollOnBellCurve(random, dice);
  let total = dice.base;
  for (let die = 0; die < dice.count; die++) total += between(random, 1, dice.sides);
  return total;
}

/** Twelve even draws sum to a bell curve of deviation 1. IEEE 754 fixes each step here, so every engine agrees. */
function rollOnBellCurve(random: Random, dice: Dice): number {
  const grain = 2 ** 24;
  let deviations = -6;
  for (let part = 0; part < 12; part++) deviations += between(random, 0, grain) / grain;
  const deviation = Math.sqrt((dice.count * (dice.sides * dice.sides - 1)) / 12);
  return clamp(Math.round(averageRoll(dice) + deviations * deviation), lowestRoll(dice), highestRoll(dice));
}

export function isNothing({ base, count }: Dice): boolean {
  return base === 0 && count === 0;
}
