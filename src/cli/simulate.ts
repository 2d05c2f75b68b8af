// What every game's `sim` command does once it has its content.
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { type Command, Option } from "commander";
import type { SimJob } from "../games/simulations.ts";
import { jsonLine } from "../terminal/json-line.ts";
import { freshSeed, seedText, wholeNumber } from "./options.ts";

const MOST_GAMES = 100_000_000;
const MOST_JOBS = 64;

/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

export interface SimFlags {
  readonly games: number;
  readonly seed?: string;
  readonly bot: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

/** The first of `bots` is the default. */
export function withSimFlags(command: Command, bots: readonly string[], games: number): Command {
  return command
    .option("--games <n>", "how many games to play", wholeNumber(1, MOST_GAMES), games)
    .option("--seed <seed>", "a number or any text; the same seed gives the same result", seedText)
    .addOption(new Option("--bot <name>", "who plays").choices(bots).default(bots[0]))
    .option("--jobs <n>", "how many threads to use (default: one for each core)", wholeNumber(1, MOST_JOBS))
    .option("--json", "print the result as one JSON object");
}

export async function simulate(job: SimJob, flags: SimFlags, { hasLevels = false } = {}): Promise<void> {
  const { runThreads } = await import("../terminal/sim-threads.ts");
  const { jsonReport, textReport } = await import("../runs/simulation/sim-report.ts");
  const script = new URL("sim-worker.cjs", pathToFileURL(realpathSync(process.argv[1]!)));
  const trial = { games: flags.games, seed: flags.seed ?? freshSeed(), bot: flags.bot };
  const tally = await runThreads(script, job, trial, flags.jobs ?? Math.min(availableParallelism(), MOST_JOBS));
  console.log(flags.json ? jsonLine(jsonReport(tally, trial, hasLevels)) : textReport(tally, trial));
  if (tally.games < trial.games) process.exitCode = INTERRUPTED;
}
