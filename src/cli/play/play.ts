import type { GameName } from "../../kit/game.ts";
import { GameSession } from "../../runs/game-session.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import { type GameLoader, openSession } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import type { SaveConflict } from "../../runs/save-conflict.ts";
import { namedSlot } from "../../runs/saves/slot-names.ts";
import { askedSeed, type PlayFlags, type SlotFlags } from "./flags.ts";
import { loaderOf } from "./loader.ts";
import { checkOutputs, type GameOutput } from "./outputs.ts";
import { resolveConflict } from "./save-conflict.ts";
import { persistenceFor } from "./storage.ts";
import { TerminalHost } from "./terminal-host.ts";

export async function playSession(
  flags: SlotFlags,
  opened: (persistence: Persistence) => Promise<GameSession | SaveConflict> | GameSession | SaveConflict,
  gameOutput?: GameOutput,
): Promise<void> {
  checkOutputs(flags, gameOutput);
  const isKept = process.stdin.isTTY || flags.slot !== undefined;
  const persistence = persistenceFor(isKept ? "everything" : flags.record === undefined ? "nothing" : "the recording");
  const outcome = await opened(persistence);
  const session = outcome instanceof GameSession ? outcome : await resolveConflict(outcome, flags.new === true);
  if (session) await new TerminalHost(persistence, flags).play(session, gameOutput?.write);
}

export function play(
  game: GameName,
  launch: Partial<LaunchOptions>,
  flags: PlayFlags,
  gameOutput?: GameOutput,
): Promise<void> {
  const slot = flags.slot && namedSlot(game, flags.slot);
  const request = { game, slot, launch, seed: askedSeed(flags), anew: flags.new };
  const loader = loaderOf(game);
  const make: GameLoader["make"] = async (...asked) => {
    const made = await loader.make(...asked);
    // Only now is it known which files the game is read from, and no saved run has been replaced yet.
    checkOutputs(flags, gameOutput);
    return made;
  };
  return playSession(flags, (persistence) => openSession(persistence, request, { ...loader, make }), gameOutput);
}
