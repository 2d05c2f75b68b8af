import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { simulationOf } from "../../../games/simulations.ts";
import { capitalise, figure, percent } from "../../../kit/english.ts";
import type { ReportSection } from "../../../kit/simulation.ts";
import { oneLine } from "../../../kit/text.ts";
import { comparisonWords, deathsCompared } from "../../../runs/simulation/sim-words.ts";
import { deathsByCause, deathsByLevel, type Tally, winInterval } from "../../../runs/simulation/tally.ts";
import type { TrialResults } from "../../../runs/simulation/trial.ts";
import { Bar } from "../../parts/gauge.tsx";
import { Scroller } from "../../parts/scroller.tsx";
import type { BotJob } from "../work/jobs.ts";
import { simJobOf } from "../work/play-games.ts";
import type { WorkshopState } from "../workshop-state.ts";

const MOST_CAUSES = 8;

function chart(title: string, rows: readonly (readonly [string, number])[], games: number): VNode | false {
  const most = Math.max(...rows.map(([, count]) => count));
  return (
    rows.length > 0 && (
      <table>
        <caption>{title}</caption>
        <tbody>
          {rows.map(([name, count]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <Bar filled={count / most} ink="bad" />
              </td>
              <td>{percent(count / games)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}

function deathCharts(tally: Tally): VNode {
  const causes = deathsByCause(tally).map(([cause, count]) => [capitalise(oneLine(cause)), count] as const);
  const rest = causes.splice(MOST_CAUSES).reduce((total, [, count]) => total + count, 0);
  const levels = deathsByLevel(tally).map(([level, count]) => [`Level ${level}`, count] as const);
  return (
    <div class="charts">
      {chart("Deaths by cause", rest > 0 ? [...causes, ["All others", rest]] : causes, tally.games)}
      {chart("Deaths by level", levels, tally.games)}
    </div>
  );
}

function reportTable({ title, note, headings, rows }: ReportSection, isOpen = false): VNode {
  return (
    <details class="report" key={title} open={isOpen || undefined}>
      <summary>{title}</summary>
      {note && <p class="quiet">{note}</p>}
      <Scroller class="table" label={title}>
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...figures]) => (
              <tr>
                <th scope="row">{capitalise(oneLine(name!))}</th>
                {figures.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </details>
  );
}

function comparison(results: TrialResults, baseline: string, isRunning: boolean): VNode {
  const { verdict, evidence } = comparisonWords(results);
  const { wins, games } = results.tally;
  return (
    <p class="comparison">
      <b>{isRunning ? `So far: ${verdict.toLowerCase()}` : verdict}.</b> {baseline}, the bot won {percent(wins / games)}{" "}
      on the same seeds. {evidence}
    </p>
  );
}

/** The games of the author's text. In a comparison, those are the ones with the change. */
export function ownTally({ bots: { job, results } }: WorkshopState): Tally {
  return job?.baseline ? results.versus : results.tally;
}

export function BotResults({ workshop, job }: { workshop: WorkshopState; job: BotJob }): VNode {
  const { bots, checker, options } = workshop;
  const tally = ownTally(workshop);
  const { games, wins, stuck, stuckSeeds, turns } = tally;
  const place = useRef<HTMLDivElement>(null);
  const shown = useRef(games > 0 ? job : undefined);
  // Scrolls the results into view until the first games arrive. After that, the author may scroll where they like.
  useLayoutEffect(() => {
    if (shown.current === job) return;
    place.current!.scrollIntoView({ block: "nearest" });
    if (games > 0) shown.current = job;
  });
  const { results, isRunning, fault } = bots;
  const { trial, baseline } = job;
  const simulation = useMemo(() => simulationOf(simJobOf(job.embedded, job.options), trial.bot), [job]);
  const details = useMemo(() => (games > 0 && simulation.report?.(tally).sections) || [], [job, games]);
  const [low, high] = winInterval(tally).map((share) => percent(share));
  const played = games < trial.games ? `${figure(games)} of ${figure(trial.games)}` : figure(games);
  const isOld = String(job.embedded.content) !== String(checker.findings?.embedded?.content) || job.options !== options;
  return (
    <div class="results" ref={place}>
      <p class="rate">
        <b>{games > 0 ? percent(wins / games) : "…"}</b> won, in {played} games
        {!isRunning && games < trial.games && " (stopped)"}
      </p>
      {isRunning && <Bar filled={games / trial.games} ink="accent" />}
      {games > 0 && (
        <p class="quiet">
          By the {trial.bot} bot, from seed {trial.seed}. The 95% confidence interval is {low} to {high}, and a game
          takes {figure(Math.round(turns / games))} turns on average.
        </p>
      )}
      {baseline && games > 0 && comparison(results, baseline.name, isRunning)}
      {isOld && <p class="warning">The game has changed since these were played.</p>}
      {fault && <p class="bad">The bot met a fault in Undercroft: {oneLine(fault)}.</p>}
      {stuck > 0 && (
        <p class="warning">
          It got stuck in {figure(stuck)}. Try the seed {stuckSeeds.join(" or ")}.
        </p>
      )}
      {baseline ? deathsCompared(results).map((section) => reportTable(section, true)) : deathCharts(tally)}
      {details.map((section) => reportTable(section))}
    </div>
  );
}
