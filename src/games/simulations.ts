// The games that have bots, for `sim` and the workshop. It is apart from `catalogue.ts` so that play never loads a bot.
import type { GameName } from "../kit/game.ts";
import type { Simulation } from "../kit/simulation.ts";
import { dungeonSimulation } from "./dungeon/bots/simulation.ts";
import { mazeSimulation } from "./maze/bots/simulation.ts";

const SIMULATIONS = { dungeon: dungeonSimulation, maze: mazeSimulation } satisfies Partial<Record<GameName, unknown>>;

type SimulatedGame = keyof typeof SIMULATIONS;

/** A game and the content that its simulation takes. It is plain data, because it is copied to each thread. */
export type SimJob = {
  [Name in SimulatedGame]: { readonly game: Name; readonly content: Parameters<(typeof SIMULATIONS)[Name]>[0] };
}[SimulatedGame];

export function simulationOf({ game, content }: SimJob, bot: string): Simulation<unknown> {
  return SIMULATIONS[game](content as never, bot) as Simulation<unknown>;
}
