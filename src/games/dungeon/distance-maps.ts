// Distance maps by hardness alone, as the RLG327 course defines them, and how they and hardness are printed.

import { costTable, stepDistances, UNREACHED, weightedDistances } from "../../kit/distances.ts";
import { type Cell, rowsOf } from "../../kit/grid.ts";
import { DIG_STRENGTH, type Ground, OPEN, UNBREAKABLE } from "./layout.ts";
import type { Movement } from "./terrain.ts";

export const TUNNEL_COSTS = costTable((hardness) =>
  hardness === UNBREAKABLE ? 0 : 1 + Math.floor(hardness / DIG_STRENGTH),
);

/** The greatest hardness that each movement can enter. */
export const HARDEST: Readonly<Record<Movement, number>> = {
  walk: OPEN,
  tunnel: UNBREAKABLE - 1,
  pass: UNBREAKABLE - 1,
};

/** With a `goal`, cells that are further off than it may be left out. */
export function distancesFrom(
  ground: Ground,
  movement: Movement,
  from: Cell,
  into?: Int32Array,
  goal?: Cell,
): Int32Array {
  return movement === "tunnel"
    ? weightedDistances(ground.hardness, TUNNEL_COSTS, ground.width, 8, from, into, goal)
    : stepDistances(ground.hardness, HARDEST[movement], ground.width, from, into, goal);
}

export function printDistances(ground: Ground, movement: Movement, distances: Int32Array): string[] {
  const symbol = (cell: Cell): string => {
    const distance = distances[cell]!;
    if (distance !== UNREACHED) return distance === 0 ? "@" : String(distance % 10);
    return ground.hardness[cell]! > HARDEST[movement] ? " " : "X";
  };
  return rowsOf(ground, symbol).map((row) => row.join(""));
}

const HARDNESS_SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function printHardness(ground: Ground): string[] {
  // 5/21 is 1/4.2 exactly, which floating point is not.
  const symbol = (hardness: number): string =>
    hardness === OPEN ? " " : HARDNESS_SYMBOLS[1 + Math.floor((hardness * 5) / 21)]!;
  return rowsOf(ground, (cell) => symbol(ground.hardness[cell]!)).map((row) => row.join(""));
}
