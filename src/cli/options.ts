// Flags that several commands share.

import { type Command, InvalidArgumentError } from "commander";
import { oneLine } from "../kit/text.ts";
import { LONGEST_SEED, seedFrom, seedOfChance } from "../runs/seeds.ts";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seedText(text: string): string {
  const seed = seedFrom(text);
  if (seed !== undefined) return seed;
  throw new InvalidArgumentError(`Give a seed of at most ${LONGEST_SEED} characters.`);
}

export function freshSeed(): string {
  return seedOfChance(Math.random());
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** For a flag that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A path as it would be typed in a command. */
export function forShell(path: string): string {
  return /^[\w./:\\+-]+$/.test(path) ? path : `"${oneLine(path)}"`;
}
