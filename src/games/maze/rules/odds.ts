import { isMonster, type Monster, type Thing } from "../board.ts";

export type Weapon = "sling" | "sword";

/** The player's chance to win a fight, in per cent. */
export const WIN_PERCENT: Readonly<Record<Weapon, Readonly<Record<Monster, number>>>> = {
  sling: { kobold: 75, ogre: 20, dragon: 0 },
  sword: { kobold: 99, ogre: 96, dragon: 0 },
};

/** The chance, from 0 to 1, of living through a first visit to a room. */
export function chanceToPass(thing: Thing, weapon: Weapon): number {
  if (thing === "pit") return 0;
  return isMonster(thing) ? WIN_PERCENT[weapon][thing] / 100 : 1;
}
