import { kingMoves } from "../../../kit/grid.ts";
import type { Random } from "../../../kit/random.ts";
import { isHarmless } from "../rules/stats.ts";
import { ChaseTracker, type DungeonBot, firstThatWorks, Patrol, towards } from "./plans.ts";

/** Explores, fights whatever it sees, and goes down. It never wears, uses, dodges or rests. */
export function recklessBot(random: Random): DungeonBot {
  const patrol = new Patrol(random);
  const chases = new ChaseTracker();
  return firstThatWorks(function* (view) {
    for (const monster of view.monsters) {
      if (monster.ally || (isHarmless(monster.kind) && !monster.kind.traits.includes("boss"))) continue;
      if (kingMoves(view.hero, monster) === 1 || chases.isWorthChasing(view, monster)) yield towards(view, monster);
    }
    yield "explore anyway";
    yield "down anyway";
    yield* patrol.candidates(view);
  });
}
