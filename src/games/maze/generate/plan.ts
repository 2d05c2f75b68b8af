import type { Size } from "../../../kit/grid.ts";

export const DEFAULT_SIZE: Size = { width: 8, height: 8 };
export const SIDE_RANGE = { least: 3, most: 20 } as const;

/** How many of something a board must have, and how many it gets if they can be placed fairly. */
export interface Quota {
  readonly least: number;
  readonly most: number;
}

/** What a generated board of one size should hold. */
export interface Plan extends Size {
  readonly warnings: boolean;
  readonly loops: number;
  readonly leastMovesOut: number;
  /** No danger is this near to the start. */
  readonly safeMoves: number;
  /** The lowest chance of escape allowed for the `explorer` bot, as estimated from a sample of walks. */
  readonly blindChance: number;
  readonly kobolds: Quota;
  readonly ogres: Quota;
  readonly dragons: Quota;
  readonly pits: Quota;
  readonly goldPiles: Quota;
}

/** With fewer rooms than this, there may be no fair place for every kind of danger. */
const ROOMS_FOR_EVERYTHING = 30;

/** A generated board must give the `explorer` bot a 15% chance. The margin allows for the error of the sample. */
const BLIND_CHANCE = 0.25;

export function planFor({ width, height }: Size, warnings: boolean): Plan {
  const rooms = width * height;
  const isLarge = rooms >= ROOMS_FOR_EVERYTHING;
  const onePer = (share: number, least = isLarge ? 1 : 0): Quota => ({ least, most: Math.ceil(rooms / share) });
  return {
    width,
    height,
    warnings,
    // A player who backs away from every sign needs more ways round.
    loops: Math.ceil(rooms / (warnings ? 7 : 10)),
    leastMovesOut: Math.floor(((width + height) * 3) / 4),
    safeMoves: isLarge ? 3 : 2,
    // A large board with warnings has no such minimum, which would leave it with almost no dangers to sense.
    blindChance: warnings && rooms > DEFAULT_SIZE.width * DEFAULT_SIZE.height ? 0 : BLIND_CHANCE,
    kobolds: onePer(22),
    ogres: onePer(45),
    dragons: onePer(250),
    pits: onePer(warnings ? 22 : 45),
    goldPiles: onePer(12, isLarge ? 3 : 1),
  };
}

export function isBoardSize({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= SIDE_RANGE.least && side <= SIDE_RANGE.most);
}
