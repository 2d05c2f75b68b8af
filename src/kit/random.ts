import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A stream of random numbers, as plain data so that it can live in a game's state. */
export interface Random {
  state: readonly number[];
}

/** The stream for one purpose of one seed. Drawing from it never disturbs another. */
export function randomStream(seed: string, purpose: string): Random {
  const key = `${purpose}\n${seed}`;
  // The generator's own seeding gives neighbouring seeds similar first rolls, so all 128 bits come from a hash.
  return { state: [1, 2, 3, 4].map((lane) => hash(key, lane)) };
}

function hash(text: string, lane: number): number {
  let value = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
    value ^= value >>> 16;
  }
  return value;
}

/** A whole number from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const value = uniformInt(generator, low, high);
  random.state = generator.getState();
  // The generator returns a float even for a small whole number. Converting it keeps the engine from storing cells and
  // fields as floats, which is slower.
  return (value | 0) === value ? value | 0 : value;
}

export function chance(random: Random, percent: number): boolean {
  return between(random, 1, 100) <= percent;
}

export function pick<T>(random: Random, choices: readonly T[]): T | undefined {
  return choices.length === 0 ? undefined : choices[between(random, 0, choices.length - 1)];
}

/** Picks a choice with a chance in proportion to its `weight`, which must be a whole number. */
export function pickWeighted<T>(random: Random, choices: readonly T[], weight: (choice: T) => number): T | undefined {
  const total = choices.reduce((sum, choice) => sum + weight(choice), 0);
  if (total === 0) return undefined;
  let left = between(random, 1, total);
  return choices.find((choice) => {
    left -= weight(choice);
    return left <= 0;
  });
}

/** Removes a random choice from the list, whose order is not kept, and returns it. */
export function draw<T>(random: Random, choices: T[]): T | undefined {
  if (choices.length === 0) return undefined;
  const index = between(random, 0, choices.length - 1);
  const drawn = choices[index];
  choices[index] = choices.at(-1)!;
  choices.pop();
  return drawn;
}

export function shuffled<T>(random: Random, choices: readonly T[]): T[] {
  const left = [...choices];
  return choices.map(() => draw(random, left)!);
}
