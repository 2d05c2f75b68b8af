// The flags of every command that plays a game.
import { type Command, InvalidArgumentError, Option } from "commander";
import { isSlotName, LONGEST_NAME } from "../../runs/saves/slot-names.ts";
import { dailySeed } from "../../runs/seeds.ts";
import { seedText } from "../options.ts";
import type { OutputFlags } from "./outputs.ts";

/** The flags that choose line play over the full screen. */
export interface HostFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly scroll?: boolean;
}

export interface SlotFlags extends HostFlags, OutputFlags {
  readonly new?: boolean;
  readonly slot?: string;
}

export interface PlayFlags extends SlotFlags {
  readonly seed?: string;
  readonly daily?: boolean;
}

function slotName(typed: string): string {
  const name = typed.trim().normalize("NFC");
  if (isSlotName(name)) return name;
  throw new InvalidArgumentError(`Give a name of up to ${LONGEST_NAME} letters, digits, spaces, "-" and "_".`);
}

export function withSlotFlags(command: Command): Command {
  return command
    .option("--new", "start afresh, without asking, even if a run is saved")
    .option(
      "--slot <name>",
      "keep this run under a name of its own; from a pipe, nothing is saved without it",
      slotName,
    )
    .addOption(new Option("--plain", "play by typed lines, in plain text (the default from a pipe)").conflicts("json"))
    .option("--json", "play by typed lines, and answer each with one JSON object")
    .option("--transcript <file>", "write what was typed and shown to a text file")
    .option("--record <file>", "write a replay of the run")
    .option("--force", "replace an output file that exists");
}

export function withPlayFlags(command: Command): Command {
  return withSlotFlags(
    command.option("--seed <seed>", "a number or any text; the same seed gives the same game", seedText),
  );
}

export function dailyOption(): Option {
  return new Option("--daily", "today's game, the same for everyone until midnight UTC").conflicts("seed");
}

export function askedSeed(flags: PlayFlags): string | undefined {
  return flags.daily ? dailySeed(new Date().toISOString()) : flags.seed;
}
