// What every game's command does: find the run that was meant, choose a host, and play.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { GameName } from "../../kit/game.ts";
import { GameSession } from "../../runs/game-session.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import { openSession, type SaveConflict } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import { isSlotName, LONGEST_NAME, namedSlot } from "../../runs/saves/slot-names.ts";
import { dailySeed } from "../../runs/seeds.ts";
import { LOADERS } from "../content/loaders.ts";
import { seedText } from "../options.ts";
import { type OutputFlags, refuseOutputs } from "./outputs.ts";
import { resolveConflict } from "./save-conflict.ts";
import { persistenceFor } from "./storage.ts";
import { type HostFlags, TerminalHost } from "./terminal-host.ts";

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

/** `prepare` is called once the run is known, and before any of it is shown. */
export async function playSession(
  flags: SlotFlags,
  opened: (persistence: Persistence) => Promise<GameSession | SaveConflict> | GameSession | SaveConflict,
  prepare?: (session: GameSession) => void,
): Promise<void> {
  refuseOutputs(flags);
  const isKept = process.stdin.isTTY || flags.slot !== undefined;
  const persistence = persistenceFor(isKept ? "everything" : flags.record === undefined ? "nothing" : "the recording");
  const outcome = await opened(persistence);
  const session = outcome instanceof GameSession ? outcome : await resolveConflict(outcome, flags.new === true);
  if (session) await new TerminalHost(persistence, flags).play(session, prepare);
}

export function play(
  game: GameName,
  launch: Partial<LaunchOptions>,
  flags: PlayFlags,
  prepare?: (session: GameSession) => void,
): Promise<void> {
  const slot = flags.slot && namedSlot(game, flags.slot);
  const request = { game, slot, launch, seed: askedSeed(flags), anew: flags.new };
  return playSession(flags, (persistence) => openSession(persistence, request, LOADERS[game]), prepare);
}
