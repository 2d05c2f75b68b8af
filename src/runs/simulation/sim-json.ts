// The objects that `sim --json` prints. Scripts rely on every name.
import { type SimJob, simulationOf } from "../../games/simulations.ts";
import { compare } from "./comparison.ts";
import { type Result, seedOfGame } from "./simulation.ts";
import { deathsByCause, deathsByLevel, type Tally, winInterval } from "./tally.ts";
import type { GameResult, Trial, TrialJob, TrialResults } from "./trial.ts";

function tallyJson(tally: Tally, job: SimJob, { bot }: Trial): object {
  const { games, wins, stuck, turns } = tally;
  const simulation = simulationOf(job, bot);
  return {
    games,
    wins,
    stuck,
    ...(stuck > 0 && { stuckSeeds: tally.stuckSeeds }),
    turns,
    deaths: Object.fromEntries(deathsByCause(tally)),
    ...(simulation.hasLevels && { depths: Object.fromEntries(deathsByLevel(tally)) }),
    interval: winInterval(tally),
    ...simulation.report?.(tally).json,
  };
}

export function jsonReport(results: TrialResults, { trial, job, versus }: TrialJob): object {
  const { tally, gained, lost, differed } = results;
  const { needed, ...comparison } = compare({ games: tally.games, gained, lost });
  const change = { ...comparison, gamesNeeded: needed?.games, gained, lost, differed };
  return {
    ...tallyJson(tally, job, trial),
    seed: trial.seed,
    bot: trial.bot,
    ...(versus && { versus: { ...change, ...tallyJson(results.versus, versus, trial) } }),
    ...(tally.games < trial.games && { interrupted: true }),
  };
}

function resultJson(result: Result): object {
  const cause = result.end === "lost" ? result.death.cause : null;
  return { status: result.end, turns: result.turns, cause, ...result.observations?.facts };
}

export function gameJson({ index, result, versus }: GameResult, trial: Trial): object {
  return { seed: seedOfGame(trial.seed, index), ...resultJson(result), ...(versus && { versus: resultJson(versus) }) };
}
