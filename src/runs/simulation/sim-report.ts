// A tally, as people and scripts read it.
import { columns, oneLine, padEnd, truncate } from "../../kit/text.ts";
import { MOST_TURNS } from "./simulation.ts";
import { deathsByCause, deathsByLevel, type Tally, winInterval } from "./tally.ts";

/** What was asked for, which is enough to ask for it again. */
export interface Trial {
  readonly games: number;
  readonly seed: string;
  readonly bot: string;
}

const BAR_WIDTH = 30;
const WIDEST_LABEL = 28;

export function figure(count: number): string {
  return count.toLocaleString("en");
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function bar(share: number): string {
  return "█".repeat(Math.ceil(share * BAR_WIDTH));
}

export function progressLine({ games, wins }: Tally, trial: Trial): string {
  const done = bar(games / trial.games).padEnd(BAR_WIDTH, "░");
  return `${done} ${figure(games)} of ${figure(trial.games)} games, ${percent(wins / Math.max(1, games))} won`;
}

function chart(title: string, rows: readonly [string | number, number][], games: number): string[] {
  if (rows.length === 0) return [];
  const labels = rows.map(([label]) => truncate(oneLine(String(label)), WIDEST_LABEL));
  const labelWidth = Math.max(...labels.map(columns));
  const most = Math.max(...rows.map(([, count]) => count));
  const lines = rows.map(([, count], row) => {
    const amount = `${figure(count).padStart(figure(most).length)} ${percent(count / games).padStart(6)}`;
    return `  ${padEnd(labels[row]!, labelWidth)}  ${amount}  ${bar(count / most)}`;
  });
  return ["", title, ...lines];
}

export function textReport(tally: Tally, trial: Trial): string {
  const { games, wins, stuck, turns } = tally;
  const played = games < trial.games ? `${figure(games)} of ${figure(trial.games)} (stopped early)` : figure(games);
  const heading = `Games  ${played}, by the ${trial.bot} bot, from seed ${trial.seed}`;
  if (games === 0) return heading;
  const [low, high] = winInterval(tally).map(percent);
  return [
    heading,
    `Won    ${figure(wins)}: ${percent(wins / games)} (95% confidence interval ${low} to ${high})`,
    ...(stuck > 0
      ? [
          `Stuck  ${figure(stuck)}: not over after ${figure(MOST_TURNS)} turns, or going nowhere. Try --seed ${tally.stuckSeeds.join(" or ")}`,
        ]
      : []),
    `Turns  ${figure(turns)}: ${(turns / games).toFixed(1)} a game`,
    ...chart("Deaths by cause", deathsByCause(tally), games),
    ...chart("Deaths by level", deathsByLevel(tally), games),
  ].join("\n");
}

/** The object that `sim --json` prints. Scripts rely on every name. */
export function jsonReport(tally: Tally, trial: Trial, hasLevels: boolean): Record<string, unknown> {
  const { games, wins, stuck, turns } = tally;
  return {
    games,
    wins,
    stuck,
    ...(stuck > 0 && { stuckSeeds: tally.stuckSeeds }),
    turns,
    deaths: Object.fromEntries(deathsByCause(tally)),
    ...(hasLevels && { depths: Object.fromEntries(deathsByLevel(tally)) }),
    interval: winInterval(tally),
    seed: trial.seed,
    bot: trial.bot,
    ...(games < trial.games && { interrupted: true }),
  };
}
