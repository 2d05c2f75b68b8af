// What `sim` needs in order to play the dungeon.

import { type Random, randomStream } from "../../../kit/random.ts";
import type { Simulation } from "../../../kit/simulation.ts";
import { dungeonGame } from "../game.ts";
import type { Setup } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";
import { carefulBot } from "./careful.ts";
import { cunningBot } from "./cunning.ts";
import { designerReport } from "./designer-report.ts";
import { observedGame } from "./game-observer.ts";
import type { DungeonBot } from "./plans.ts";
import { recklessBot } from "./reckless.ts";

export const DUNGEON_BOTS: Readonly<Record<string, (random: Random) => DungeonBot>> = {
  careful: (random) => carefulBot(random),
  cunning: cunningBot,
  reckless: recklessBot,
};

export function dungeonSimulation(setup: Setup, bot: string): Simulation<DungeonView> {
  const game = dungeonGame(setup);
  return {
    game: () => game,
    bot: (seed) => DUNGEON_BOTS[bot]!(randomStream(seed, "bot")),
    hasLevels: true,
    death: (view) => ({ cause: view.endedBy!.name, level: view.depth }),
    observed: () => observedGame(setup),
    report: (totals) => designerReport(setup.pack, totals),
  };
}
