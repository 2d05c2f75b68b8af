// Whole games played by a bot. Nothing here knows which game it is.
import { isRefusal } from "../../kit/game.ts";
import type { Death, Simulation } from "../../kit/simulation.ts";

export type Result =
  | { readonly end: "won"; readonly turns: number }
  | { readonly end: "stuck"; readonly turns: number; readonly seed: string }
  | { readonly end: "lost"; readonly turns: number; readonly death: Death };

export const MOST_TURNS = 50_000;

/** Refused and free commands never reach the limit on turns, so they have their own: this many in a row. */
const MOST_IDLE_COMMANDS = 1000;

/** Each game's seed comes from its number, so it does not matter which thread plays it. */
export function seedOfGame(seed: string, index: number): string {
  return `${seed}/${index + 1}`;
}

/** Plays the game of one seed to its end. */
export type Player = (seed: string) => Result;

export function playerOf<View>(simulation: Simulation<View>): Player {
  return (seed) => playOut(simulation, seed);
}

function playOut<View>(simulation: Simulation<View>, seed: string): Result {
  const game = simulation.game(seed);
  const bot = simulation.bot(seed);
  const { state } = game.start(seed);
  for (let idle = 0; game.status(state) === "playing"; ) {
    const turns = game.turn(state);
    if (turns >= MOST_TURNS || idle >= MOST_IDLE_COMMANDS) return { end: "stuck", turns, seed };
    const outcome = game.play(state, bot(game.view(state)));
    idle = isRefusal(outcome) || game.turn(state) === turns ? idle + 1 : 0;
  }
  const turns = game.turn(state);
  return game.status(state) === "won"
    ? { end: "won", turns }
    : { end: "lost", turns, death: simulation.death(game.view(state)) };
}
