import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise, figure, percent } from "../../../kit/english.ts";
import type { GameName } from "../../../kit/game.ts";
import { oneLine } from "../../../kit/text.ts";
import { deathsByCause, deathsByLevel, winInterval } from "../../../runs/simulation/tally.ts";
import { Button } from "../../parts/button.tsx";
import { Bar } from "../../parts/gauge.tsx";
import { withEmbeddedGame } from "../actions.ts";
import type { BotChoices } from "../games/workshop-game.ts";
import type { BotJob } from "../work/jobs.ts";
import type { WorkshopState } from "../workshop-state.ts";
import { Select } from "./fields.tsx";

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

function Results({ workshop: { bots, checker, options }, job }: { workshop: WorkshopState; job: BotJob }): VNode {
  const place = useRef<HTMLDivElement>(null);
  const shown = useRef(bots.tally.games > 0 ? job : undefined);
  // Scrolls the results into view until the first games arrive. After that, the author may scroll where they like.
  useLayoutEffect(() => {
    if (shown.current === job) return;
    place.current!.scrollIntoView({ block: "nearest" });
    if (bots.tally.games > 0) shown.current = job;
  });
  const { tally, isRunning, fault } = bots;
  const { games, wins, stuck, stuckSeeds, turns } = tally;
  const { trial } = job;
  const [low, high] = winInterval(tally).map((share) => percent(share));
  const played = games < trial.games ? `${figure(games)} of ${figure(trial.games)}` : figure(games);
  const causes = deathsByCause(tally).map(([cause, count]) => [capitalise(oneLine(cause)), count] as const);
  const rest = causes.splice(MOST_CAUSES).reduce((total, [, count]) => total + count, 0);
  const levels = deathsByLevel(tally).map(([level, count]) => [`Level ${level}`, count] as const);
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
      {isOld && <p class="warning">The game has changed since these were played.</p>}
      {fault && <p class="bad">The bot met a fault in Undercroft: {oneLine(fault)}.</p>}
      {stuck > 0 && (
        <p class="warning">
          It got stuck in {figure(stuck)}. Try the seed {stuckSeeds.join(" or ")}.
        </p>
      )}
      <div class="charts">
        {chart("Deaths by cause", rest > 0 ? [...causes, ["All others", rest]] : causes, games)}
        {chart("Deaths by level", levels, games)}
      </div>
    </div>
  );
}

/** Tells a screen reader when the bot starts and ends, but not of every game between. */
export function BotAnnouncement({ workshop: { bots } }: { workshop: WorkshopState }): VNode {
  const { games, wins } = bots.tally;
  const update = bots.isRunning ? "The bot is playing." : `The bot won ${figure(wins)} of ${figure(games)} games.`;
  return (
    <p class="visually-hidden" aria-live="polite">
      {bots.job && update}
    </p>
  );
}

interface BotsProps {
  readonly workshop: WorkshopState;
  readonly game: GameName;
  readonly choices: BotChoices;
}

export function Bots({ workshop, game, choices: { descriptions, counts } }: BotsProps): VNode {
  const { host, bots, botChoices } = workshop;

  const { bot = Object.keys(descriptions)[0]!, games = counts[0]! } = botChoices.get(game) ?? {};
  const choose = (change: { bot?: string; games?: number }): void => {
    botChoices.set(game, { bot, games, ...change });
    workshop.redraw();
  };
  const start = (): void =>
    withEmbeddedGame(workshop, (embedded) => {
      if (embedded.game === game)
        bots.start({ embedded, options: workshop.options, trial: { bot, games, seed: workshop.checkSettings.seed } });
    });
  return (
    <section class="bots" aria-labelledby="bots">
      <h2 id="bots">Bots</h2>
      <div class="fields">
        <Select
          label="Bot"
          value={bot}
          choices={Object.keys(descriptions).map((name) => [name, name])}
          choose={(chosen) => choose({ bot: chosen })}
        />
        <Select
          label="Games"
          value={games}
          choices={counts.toSorted((a, b) => a - b).map((count) => [count, figure(count)])}
          choose={(chosen) => choose({ games: chosen })}
        />
        <Button host={host} class="suggested" action={bots.isRunning ? () => bots.stop() : start}>
          {bots.isRunning ? "Stop" : "Run the bot"}
        </Button>
      </div>
      <p class="quiet">{descriptions[bot]}</p>
      {bots.job?.embedded.game === game && <Results workshop={workshop} job={bots.job} />}
    </section>
  );
}
