import { dungeonSimulation } from "../../../games/dungeon/bots/simulation.ts";
import type { Setup } from "../../../games/dungeon/rules/state.ts";
import { type MazeJob, mazeSimulation } from "../../../games/maze/bots/simulation.ts";
import { gameOfEmbedded } from "../../../runs/embedded-game.ts";
import { playerOf, seedOfGame } from "../../../runs/simulation/simulation.ts";
import { addResult, emptyTally, type Tally } from "../../../runs/simulation/tally.ts";
import type { BotJob } from "./jobs.ts";

/** The same games as `sim` plays from that seed. */
export function playGames({ embedded, options, trial }: BotJob, report: (update: () => Tally) => void): Tally {
  const { content } = gameOfEmbedded(embedded, options);
  const play =
    embedded.game === "maze"
      ? playerOf(mazeSimulation(content as MazeJob, trial.bot))
      : playerOf(dungeonSimulation(content as Setup, trial.bot));
  const tally = emptyTally();
  while (tally.games < trial.games) {
    addResult(tally, play(seedOfGame(trial.seed, tally.games)));
    report(() => tally);
  }
  return tally;
}
