// Saves, screens and menus with no host: storage is in memory, and the clock moves a second each time it is read.
import { stock } from "#bundled";
import { takeSeat } from "../../src/runs/seating.ts";
import { MemoryStorage } from "../../src/runs/storage/memory-storage.ts";
import { Lobby } from "../../src/ui/lobby/lobby.ts";
import { photograph } from "../../src/ui/replays/photograph.ts";
import { SettingsStore } from "../../src/ui/settings/settings.ts";
import { Stage } from "../../src/ui/stage.ts";

export function memoryShelf({ keeps = "everything", storage = new MemoryStorage() } = {}) {
  let ticks = 0;
  const now = () => new Date(Date.UTC(2026, 0, 1, 0, 0, ticks++)).toISOString();
  return { storage, keeps, keepsReplays: true, now, freshSeed: () => `fresh ${ticks++}`, photograph };
}

const supplying = (game) => ({ make: async () => game, peek: async () => game });

/** Sits down to a game, going on with whatever its default slot holds. */
export function sit(shelf, game, request = {}) {
  return takeSeat(shelf, { game: game.name, ...request }, supplying(game));
}

/** A game's own screen on a stage. */
export async function staged(game, seed: string, { tips = undefined, keeps = "nothing" } = {}) {
  const shelf = memoryShelf({ keeps });
  const finish = (stage) => stage.finish();
  const venue = {
    shelf,
    stock,
    settings: new SettingsStore(),
    tips,
    supplier: () => supplying(game),
    showExit: finish,
  };
  const lobby = new Lobby(venue);
  const stage = new Stage();
  lobby.show(await sit(shelf, game, { seed }), stage);
  return { lobby, stage, screen: stage.top, sitting: lobby.sitting };
}
