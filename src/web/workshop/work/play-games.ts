import { type SimJob, simulationOf } from "../../../games/simulations.ts";
import { gameOfEmbedded } from "../../../runs/embedded-game.ts";
import { playerOf, seedOfGame } from "../../../runs/simulation/simulation.ts";
import { addResult, emptyTally, type Tally } from "../../../runs/simulation/tally.ts";
import type { BotJob } from "./jobs.ts";

/** Plays the same games as `sim` does from that seed. */
export function playGames({ embedded, options, trial }: BotJob, report: (update: () => Tally) => void): Tally {
  const { content } = gameOfEmbedded(embedded, options);
  const play = playerOf(simulationOf({ game: embedded.game, content } as SimJob, trial.bot));
  const tally = emptyTally();
  while (tally.games < trial.games) {
    addResult(tally, play(seedOfGame(trial.seed, tally.games)));
    report(() => tally);
  }
  return tally;
}
