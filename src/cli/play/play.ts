// What every game's command does: find the run that was meant, choose a host, and play.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { GameName } from "../../kit/game.ts";
import type { Wishes } from "../../runs/about.ts";
import { isSlotName, LONGEST_NAME, namedSlot } from "../../runs/saves/slot-names.ts";
import { type Fork, takeSeat } from "../../runs/seating.ts";
import { dailySeed } from "../../runs/seeds.ts";
import type { Shelf } from "../../runs/shelf.ts";
import { Sitting } from "../../runs/sitting.ts";
import { SUPPLIERS } from "../content/suppliers.ts";
import { seedText } from "../options.ts";
import { settle } from "./fork.ts";
import { type OutputFlags, refuseOutputs } from "./outputs.ts";
import { shelfThatKeeps } from "./storage.ts";
import { type HostFlags, TerminalVenue } from "./venue.ts";

export interface SeatFlags extends HostFlags, OutputFlags {
  readonly new?: boolean;
  readonly slot?: string;
}

export interface PlayFlags extends SeatFlags {
  readonly seed?: string;
  readonly daily?: boolean;
}

function slotName(typed: string): string {
  const name = typed.trim().normalize("NFC");
  if (isSlotName(name)) return name;
  throw new InvalidArgumentError(`Give a name of up to ${LONGEST_NAME} letters, digits, spaces, "-" and "_".`);
}

export function withSeatFlags(command: Command): Command {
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
  return withSeatFlags(
    command.option("--seed <seed>", "a number or any text; the same seed gives the same game", seedText),
  );
}

export function dailyOption(): Option {
  return new Option("--daily", "today's game, the same for everyone until midnight UTC").conflicts("seed");
}

export function askedSeed(flags: PlayFlags): string | undefined {
  return flags.daily ? dailySeed(new Date().toISOString()) : flags.seed;
}

/** `prepare` is called once the run is known, and before any of it is shown. */
export async function playSeated(
  flags: SeatFlags,
  seat: (shelf: Shelf) => Promise<Sitting | Fork> | Sitting | Fork,
  prepare?: (sitting: Sitting) => void,
): Promise<void> {
  refuseOutputs(flags);
  const isKept = process.stdin.isTTY || flags.slot !== undefined;
  const shelf = shelfThatKeeps(isKept ? "everything" : flags.record === undefined ? "nothing" : "the recording");
  const outcome = await seat(shelf);
  const sitting = outcome instanceof Sitting ? outcome : await settle(outcome, flags.new === true);
  if (sitting) await new TerminalVenue(shelf, flags).play(sitting, prepare);
}

export function play(
  game: GameName,
  wishes: Partial<Wishes>,
  flags: PlayFlags,
  prepare?: (sitting: Sitting) => void,
): Promise<void> {
  const slot = flags.slot && namedSlot(game, flags.slot);
  const request = { game, slot, wishes, seed: askedSeed(flags), anew: flags.new };
  return playSeated(flags, (shelf) => takeSeat(shelf, request, SUPPLIERS[game]), prepare);
}
