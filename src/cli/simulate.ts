// What every game's `sim` command does once it has its content.
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { type Command, Option } from "commander";
import type { SimJob } from "../games/simulations.ts";
import { jsonLine } from "../terminal/json-line.ts";
import { usageFailure } from "./failure.ts";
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
  readonly each?: boolean;
  readonly watch?: string;
  readonly record?: string;
  readonly force?: boolean;
}

/** The first of `bots` is the default. */
export function withSimFlags(command: Command, bots: readonly string[], games: number): Command {
  return command
    .option("--games <n>", "how many games to play", wholeNumber(1, MOST_GAMES), games)
    .option("--seed <seed>", "a number or any text; the same seed gives the same result", seedText)
    .addOption(new Option("--bot <name>", "who plays").choices(bots).default(bots[0]))
    .option("--jobs <n>", "how many threads to use (default: one for each core)", wholeNumber(1, MOST_JOBS))
    .option("--json", "print the result as one JSON object")
    .option("--each", "first print every game: its seed, and how it ended")
    .option("--watch <seed>", "show the one game with this seed, as --each prints it, as a replay", seedText)
    .option("--record <file>", "with --watch, write the replay to a file instead")
    .option("--force", "replace an output file that exists");
}

/** `versus` is the same game with a change, to compare it with. */
export async function simulate(job: SimJob, flags: SimFlags, versus?: SimJob): Promise<void> {
  if (flags.watch !== undefined) {
    const { watchGame } = await import("./watch-game.ts");
    return watchGame(versus ?? job, flags.watch, flags);
  }
  if (flags.record !== undefined) throw usageFailure("--record writes one game", "name its seed with --watch");
  const { runThreads } = await import("../terminal/sim-threads.ts");
  const { gameLine, textReport } = await import("../runs/simulation/sim-report.ts");
  const { gameJson, jsonReport } = await import("../runs/simulation/sim-json.ts");
  const script = new URL("sim-worker.cjs", pathToFileURL(realpathSync(process.argv[1]!)));
  const trial = { games: flags.games, seed: flags.seed ?? freshSeed(), bot: flags.bot };
  const asked = { trial, job, versus, each: flags.each };
  const results = await runThreads(script, asked, flags.jobs ?? Math.min(availableParallelism(), MOST_JOBS), (game) =>
    console.log(flags.json ? jsonLine(gameJson(game, trial)) : gameLine(game, trial)),
  );
  if (flags.each && !flags.json)
    console.log("\nTo see one of these games, run the same command with --watch and its seed.\n");
  console.log(flags.json ? jsonLine(jsonReport(results, asked)) : textReport(results, asked));
  if (results.tally.games < trial.games) process.exitCode = INTERRUPTED;
}
