import type { SimJob } from "../../../games/simulations.ts";
import { type EmbeddedGame, gameOfEmbedded } from "../../../runs/embedded-game.ts";
import { TrialPlayer, type TrialResults } from "../../../runs/simulation/trial.ts";
import type { BotShare, PlayOptions } from "./jobs.ts";

export function simJobOf(embedded: EmbeddedGame, options: PlayOptions): SimJob {
  return { game: embedded.game, content: gameOfEmbedded(embedded, options).content } as SimJob;
}

/** Plays its share of the games that `sim` does from that seed. Each update has only those since the last. */
export function playGames(
  { embedded, baseline, options, trial, first, step }: BotShare,
  report: (update: () => TrialResults) => void,
): TrialResults {
  const own = simJobOf(embedded, options);
  const player = new TrialPlayer(
    baseline ? { trial, job: simJobOf(baseline.embedded, options), versus: own } : { trial, job: own },
  );
  for (let index = first; index < trial.games; index += step) {
    player.playGame(index);
    report(() => player.takeBatch().results);
  }
  return player.takeBatch().results;
}
