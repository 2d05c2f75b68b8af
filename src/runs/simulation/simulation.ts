// Whole games played by a bot. Nothing here knows which game it is.
import { type Game, isRefusal } from "../../kit/game.ts";
import type { Death, Observations, Simulation } from "../../kit/simulation.ts";

type Ending =
  | { readonly end: "won"; readonly turns: number }
  | { readonly end: "stuck"; readonly turns: number; readonly seed: string }
  | { readonly end: "lost"; readonly turns: number; readonly death: Death };

export type Result = Ending & { readonly observations?: Observations };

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
  return (seed) => {
    const observed = simulation.observed?.(seed);
    const game = observed?.game ?? simulation.game(seed);
    const { state } = game.start(seed);
    const ending = playOut(simulation, game, state, seed);
    return observed ? { ...ending, observations: observed.observations() } : ending;
  };
}

/** The commands that the bot gets accepted in the game of one seed, from which a replay can be made. */
export function commandsOfGame<View>(simulation: Simulation<View>, seed: string): string[] {
  const game = simulation.game(seed);
  const commands: string[] = [];
  const play: typeof game.play = (state, command) => {
    const outcome = game.play(state, command);
    if (!isRefusal(outcome)) commands.push(command);
    return outcome;
  };
  playOut(simulation, { ...game, play }, game.start(seed).state, seed);
  return commands;
}

function playOut<View>(
  simulation: Simulation<View>,
  game: Game<unknown, unknown, View>,
  state: unknown,
  seed: string,
): Ending {
  const bot = simulation.bot(seed);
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
