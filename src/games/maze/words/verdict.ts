// Chances and ways through a board, in words.
import { counted, indefinite, listed } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Board, Monster } from "../board.ts";
import type { Weapon } from "../rules/odds.ts";
import type { BestWay } from "../solve/best-way.ts";

/** A chance as a percentage. A tiny one is not rounded down to 0%. */
export function chanceText(chance: number): string {
  return chance > 0 && chance < 0.001 ? "under 0.1%" : `${Number((chance * 100).toFixed(1))}%`;
}

export function goldOn(board: Board): number {
  return sum([...board.gold.values()]);
}

/** "14 moves, fighting a kobold with the sling and 2 ogres with the sword" */
export function wayText({ moves, fights }: BestWay): string {
  const foes = (weapon: Weapon): string[] =>
    (["kobold", "ogre"] satisfies Monster[]).flatMap((monster) => {
      const count = fights.filter((fight) => fight.weapon === weapon && fight.monster === monster).length;
      return count === 0 ? [] : [count === 1 ? indefinite({ name: monster }) : counted(count, monster)];
    });
  const clauses = (["sling", "sword"] satisfies Weapon[])
    .filter((weapon) => foes(weapon).length > 0)
    .map((weapon) => `${listed(foes(weapon))} with the ${weapon}`);
  return `${counted(moves, "move")}, ${clauses.length === 0 ? "with no fight" : `fighting ${clauses.join(", then ")}`}`;
}
