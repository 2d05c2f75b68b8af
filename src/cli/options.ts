// Flags that several commands share.
import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError } from "commander";
import { oneLine } from "../kit/text.ts";

const LONGEST_SEED = 200;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seedText(text: string): string {
  if (text.length <= LONGEST_SEED) return oneLine(text).normalize("NFC");
  throw new InvalidArgumentError(`Give a seed of at most ${LONGEST_SEED} characters.`);
}

export function freshSeed(): string {
  return String(randomInt(100_000_000, 1_000_000_000));
}

/** The same for everyone until midnight UTC. */
export function dailySeed(): string {
  return `daily-${new Date().toISOString().slice(0, 10)}`;
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** For a flag that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
