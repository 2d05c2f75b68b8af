export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index]!;
  return total;
}

/** The first of the choices with the lowest score. */
export function lowest<T>(choices: Iterable<T>, score: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const choiceScore = score(choice);
    if (choiceScore < bestScore) {
      best = choice;
      bestScore = choiceScore;
    }
  }
  return best;
}

/** The value that occurs most often. Of several, it is the first. */
export function commonest<T>(values: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return lowest(counts.keys(), (value) => -counts.get(value)!);
}
