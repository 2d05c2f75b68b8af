// Many games from one seed, shared out among threads or workers. Results add up to the same however they are shared.
import { type SimJob, simulationOf } from "../../games/simulations.ts";
import { type Player, playerOf, type Result, seedOfGame } from "./simulation.ts";
import { addResult, addTally, emptyTally, type Tally } from "./tally.ts";

/** What was asked for, which is enough to ask for it again. */
export interface Trial {
  readonly games: number;
  readonly seed: string;
  readonly bot: string;
}

/** All that a thread needs in order to play its share. It is plain data. */
export interface TrialJob {
  readonly trial: Trial;
  readonly job: SimJob;
  /** The same game with a change, on which every seed is played again. */
  readonly versus?: SimJob | undefined;
  /** Whether each game's own result is wanted, besides the totals. */
  readonly each?: boolean | undefined;
}

export interface GameResult {
  readonly index: number;
  readonly result: Result;
  readonly versus: Result | undefined;
}

export interface TrialResults {
  readonly tally: Tally;
  /** The games with the change. It stays empty in a trial that has none. */
  readonly versus: Tally;
  /** How many seeds were won only with the change, were won only without it, and ended differently at all. */
  gained: number;
  lost: number;
  differed: number;
}

/** The games that a thread has finished since it last reported. */
export interface Batch {
  readonly results: TrialResults;
  readonly each: GameResult[];
}

export function emptyResults(): TrialResults {
  return { tally: emptyTally(), versus: emptyTally(), gained: 0, lost: 0, differed: 0 };
}

export function addResults(results: TrialResults, more: TrialResults): void {
  addTally(results.tally, more.tally);
  addTally(results.versus, more.versus);
  for (const field of ["gained", "lost", "differed"] as const) results[field] += more[field];
}

function addGame(results: TrialResults, { result, versus }: GameResult): void {
  addResult(results.tally, result);
  if (!versus) return;
  addResult(results.versus, versus);
  if (versus.end === "won" && result.end !== "won") results.gained++;
  if (versus.end !== "won" && result.end === "won") results.lost++;
  if (versus.end !== result.end || versus.turns !== result.turns) results.differed++;
}

/** One thread's share of a trial. */
export class TrialPlayer {
  private readonly play: Player;
  private readonly playVersus: Player | undefined;
  private batch: Batch = { results: emptyResults(), each: [] };

  constructor(private readonly asked: TrialJob) {
    const { job, versus, trial } = asked;
    this.play = playerOf(simulationOf(job, trial.bot));
    this.playVersus = versus && playerOf(simulationOf(versus, trial.bot));
  }

  playGame(index: number): void {
    const seed = seedOfGame(this.asked.trial.seed, index);
    const game = { index, result: this.play(seed), versus: this.playVersus?.(seed) };
    addGame(this.batch.results, game);
    if (this.asked.each) this.batch.each.push(game);
  }

  takeBatch(): Batch {
    const { batch } = this;
    this.batch = { results: emptyResults(), each: [] };
    return batch;
  }
}
