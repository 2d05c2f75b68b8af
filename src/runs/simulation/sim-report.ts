// A trial's results as text, for a terminal.
import { type SimJob, simulationOf } from "../../games/simulations.ts";
import { counted, figure, percent } from "../../kit/english.ts";
import type { ReportSection } from "../../kit/simulation.ts";
import { alignedRows, columns, oneLine, padEnd, truncate, wrap } from "../../kit/text.ts";
import { comparisonWords, deathsCompared } from "./sim-words.ts";
import { MOST_TURNS, type Result, seedOfGame } from "./simulation.ts";
import { deathsByCause, deathsByLevel, type Tally, winInterval } from "./tally.ts";
import type { GameResult, Trial, TrialJob, TrialResults } from "./trial.ts";

const BAR_WIDTH = 30;
const WIDEST_LABEL = 28;
const LINE_WIDTH = 79;

function bar(share: number): string {
  return "█".repeat(Math.ceil(share * BAR_WIDTH));
}

export function progressLine({ games, wins }: Tally, trial: Trial): string {
  const done = bar(games / trial.games).padEnd(BAR_WIDTH, "░");
  return `${done} ${figure(games)} of ${figure(trial.games)} games, ${percent(wins / Math.max(1, games))} won`;
}

function labelOf(name: string): string {
  return truncate(oneLine(name), WIDEST_LABEL);
}

function chart(title: string, rows: readonly [string | number, number][], games: number): string[] {
  if (rows.length === 0) return [];
  const labels = rows.map(([label]) => labelOf(String(label)));
  const labelWidth = Math.max(...labels.map(columns));
  const most = Math.max(...rows.map(([, count]) => count));
  const lines = rows.map(([, count], row) => {
    const amount = `${figure(count).padStart(figure(most).length)} ${percent(count / games).padStart(6)}`;
    return `  ${padEnd(labels[row]!, labelWidth)}  ${amount}  ${bar(count / most)}`;
  });
  return ["", title, ...lines];
}

function table({ title, note, headings, rows }: ReportSection): string[] {
  const cells = [headings, ...rows].map((row) => row.map(labelOf));
  const lines = alignedRows(cells, (column) => column > 0);
  const heading = note ? wrap(`${title}. ${oneLine(note)}`, LINE_WIDTH) : [title];
  return ["", ...heading, ...(rows.length > 0 ? lines.map((line) => `  ${line}`) : [])];
}

function summary(tally: Tally): string[] {
  const { games, wins, stuck, turns } = tally;
  const [low, high] = winInterval(tally).map((share) => percent(share));
  const stuckLine = `Stuck  ${figure(stuck)}: not over after ${figure(MOST_TURNS)} turns, or going nowhere. Try --watch ${tally.stuckSeeds.join(" or ")}`;
  return [
    `Won    ${figure(wins)}: ${percent(wins / games)} (95% confidence interval ${low} to ${high})`,
    ...(stuck > 0 ? [stuckLine] : []),
    `Turns  ${figure(turns)}: ${(turns / games).toFixed(1)} a game`,
  ];
}

export function textReport(results: TrialResults, { trial, job, versus }: TrialJob): string {
  const { tally } = results;
  const { games } = tally;
  const played = games < trial.games ? `${figure(games)} of ${figure(trial.games)} (stopped early)` : figure(games);
  const heading = `Games  ${played}, by the ${trial.bot} bot, from seed ${trial.seed}`;
  if (games === 0) return heading;
  const details = (of: SimJob, totals: Tally): string[] =>
    simulationOf(of, trial.bot).report?.(totals).sections.flatMap(table) ?? [];
  if (versus) {
    const { verdict, evidence } = comparisonWords(results);
    return [
      heading,
      ...["", "The tables down to the deaths are of the games with the change.", ...details(versus, results.versus)],
      ...deathsCompared(results).flatMap(table),
      ...["", "Without the change", ...summary(tally)],
      ...["", "With the change", ...summary(results.versus)],
      // The verdict comes last, where a long report leaves it on the screen.
      ...["", ...wrap(`${verdict}. ${evidence}`, LINE_WIDTH)],
    ].join("\n");
  }
  const tables = details(job, tally);
  return [
    heading,
    ...summary(tally),
    ...chart("Deaths by cause", deathsByCause(tally), games),
    ...chart("Deaths by level", deathsByLevel(tally), games),
    ...tables,
    // The tables have scrolled the win rate off the screen.
    ...(tables.length > 0
      ? ["", `In all, ${figure(tally.wins)} of ${figure(games)} won: ${percent(tally.wins / games)}.`]
      : []),
  ].join("\n");
}

function resultWords(result: Result): string {
  const depth = result.observations?.facts.depth;
  const cause = result.end === "lost" ? ` to ${oneLine(result.death.cause)}` : "";
  return `${result.end}${cause}${depth === undefined ? "" : ` on level ${depth}`} after ${counted(result.turns, "turn")}`;
}

/** One game, as `--each` prints it. */
export function gameLine({ index, result, versus }: GameResult, trial: Trial): string {
  const seed = seedOfGame(trial.seed, index).padEnd(seedOfGame(trial.seed, trial.games - 1).length);
  return `${seed}  ${resultWords(result)}${versus ? `; with the change, ${resultWords(versus)}` : ""}`;
}
