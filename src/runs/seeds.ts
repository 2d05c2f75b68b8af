import { oneLine } from "../kit/text.ts";

export const LONGEST_SEED = 200;

/** A seed as it was typed, or nothing if it is too long. */
export function seedFrom(text: string): string | undefined {
  return text.length <= LONGEST_SEED ? oneLine(text).normalize("NFC") : undefined;
}

/** Nine digits, from a host's random number between 0 and 1. */
export function seedOfChance(fraction: number): string {
  return String(100_000_000 + Math.floor(fraction * 900_000_000));
}

/** A seed that is the same for everyone until midnight UTC. `now` is in ISO 8601. */
export function dailySeed(now: string): string {
  return `daily-${now.slice(0, 10)}`;
}
