import type { GameName } from "../../kit/game.ts";
import { GameSession } from "../../runs/game-session.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import { openSession } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import type { SaveConflict } from "../../runs/save-conflict.ts";
import { namedSlot } from "../../runs/saves/slot-names.ts";
import { askedSeed, type PlayFlags, type SlotFlags } from "./flags.ts";
import { loaderOf } from "./loader.ts";
import { checkOutputFlags } from "./outputs.ts";
import { resolveConflict } from "./save-conflict.ts";
import { persistenceFor } from "./storage.ts";
import { TerminalHost } from "./terminal-host.ts";

/** `prepare` is called once the run is known, and before any of it is shown. */
export async function playSession(
  flags: SlotFlags,
  opened: (persistence: Persistence) => Promise<GameSession | SaveConflict> | GameSession | SaveConflict,
  prepare?: (session: GameSession) => void,
): Promise<void> {
  checkOutputFlags(flags);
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
  return playSession(flags, (persistence) => openSession(persistence, request, loaderOf(game)), prepare);
}
