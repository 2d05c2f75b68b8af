// Chance. A roll depends only on the seed, the chance and how often it has been rolled, so a save, an undo and a replay
// all give the same luck, and doing something else first does not change it.

import { sum } from "../../../kit/numbers.ts";
import { pickWeighted, randomStream } from "../../../kit/random.ts";
import type { Chance } from "../content/logic.ts";

/** Chooses the outcome of a chance, by its index. */
export type Roll = (chance: Chance) => number;

/** The index of the outcome of a chance that has been rolled `count` times before. */
export function rollFor(seed: string, { id, outcomes }: Chance, count: number): number {
  const random = randomStream(seed, `roll ${count} of ${id}`);
  return outcomes.indexOf(pickWeighted(random, outcomes, ({ weight }) => weight)!);
}

/** Calls `play` once for each way in which the chances that it meets can fall. */
export function everyOutcome<Result>(play: (roll: Roll) => Result): { result: Result; probability: number }[] {
  const outcomes: { result: Result; probability: number }[] = [];
  // Each entry fixes the first rolls. Later ones take their first outcome, and leave an entry for each of the others.
  const pending: number[][] = [[]];
  for (let fixed = pending.pop(); fixed; fixed = pending.pop()) {
    const rolled: number[] = [];
    let probability = 1;
    const result = play(({ outcomes: choices }) => {
      if (rolled.length >= fixed.length)
        for (let index = 1; index < choices.length; index++) pending.push([...rolled, index]);
      const index = fixed[rolled.length] ?? 0;
      rolled.push(index);
      probability *= choices[index]!.weight / sum(choices.map(({ weight }) => weight));
      return index;
    });
    outcomes.push({ result, probability });
  }
  return outcomes;
}
