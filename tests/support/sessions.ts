// Saves, screens and menus with no host: storage is in memory, and the clock moves a second each time it is read.
import { bundled } from "#bundled";
import { openSession } from "../../src/runs/open-session.ts";
import { MemoryStorage } from "../../src/runs/storage/memory-storage.ts";
import { ModeStack } from "../../src/ui/mode-stack.ts";
import { captureScreen } from "../../src/ui/replays/capture-screen.ts";
import { SessionManager } from "../../src/ui/sessions/session-manager.ts";
import { SettingsStore } from "../../src/ui/settings/settings.ts";

export function memoryPersistence({ keeps = "everything", storage = new MemoryStorage() } = {}) {
  let ticks = 0;
  const now = () => new Date(Date.UTC(2026, 0, 1, 0, 0, ticks++)).toISOString();
  return { storage, keeps, now, freshSeed: () => `fresh ${ticks++}`, captureScreen };
}

const loaderOf = (game) => ({ make: async () => game, peek: async () => game });

/** Opens a session of a game, resuming whatever its default slot holds. */
export function openGame(persistence, game, request = {}) {
  return openSession(persistence, { game: game.name, ...request }, loaderOf(game));
}

/** Opens a session, and shows the game's screen on a new mode stack. */
export async function showGame(game, seed: string, { tips = undefined, keeps = "nothing" } = {}) {
  const persistence = memoryPersistence({ keeps });
  const finish = (modes) => modes.finish();
  const services = {
    persistence,
    bundled,
    settings: new SettingsStore(),
    tips,
    loader: () => loaderOf(game),
    showExit: finish,
  };
  const sessions = new SessionManager(services);
  const modes = new ModeStack();
  sessions.show(await openGame(persistence, game, { seed }), modes);
  return { sessions, modes, screen: modes.top, session: sessions.session };
}
