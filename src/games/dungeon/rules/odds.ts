// The arithmetic of a blow. Play rolls by it and inspection quotes it.
import type { Dice } from "../../../kit/dice.ts";
import { clamp } from "../../../kit/numbers.ts";
import type { MonsterKind } from "../content/model.ts";
import type { Fighter } from "./state.ts";

export const BASE_CHANCE = 80;
/** No dodge makes a creature untouchable. */
const LEAST_CHANCE = 20;
/** No weakness more than doubles a blow. */
const LEAST_DEFENCE = -50;

export const FISTS: Dice = { base: 0, count: 1, sides: 4 };

export function asFighter({ hit, dodge, defence, damage }: MonsterKind): Fighter {
  return { hit, dodge, defence, damage: [damage] };
}

/** In percent. */
export function chanceToHit(attacker: Pick<Fighter, "hit">, defender: Pick<Fighter, "dodge">): number {
  return clamp(BASE_CHANCE + attacker.hit - defender.dodge, LEAST_CHANCE, 100);
}

/** Each point of defence is worth one percent more hit points. A blow with any force does at least 1. */
export function softened(damage: number, defence: number): number {
  return damage <= 0 ? 0 : Math.max(1, Math.round((damage * 100) / (100 + Math.max(LEAST_DEFENCE, defence))));
}
