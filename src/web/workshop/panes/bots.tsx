import type { VNode } from "preact";
import { bundled } from "#bundled";
import { GAMES } from "../../../games/catalogue.ts";
import { figure } from "../../../kit/english.ts";
import type { GameName } from "../../../kit/game.ts";
import { embedGame } from "../../../runs/embedded-game.ts";
import { comparisonWords } from "../../../runs/simulation/sim-words.ts";
import { Button } from "../../parts/button.tsx";
import { withEmbeddedGame } from "../actions.ts";
import type { BotChoices } from "../games/workshop-game.ts";
import type { BotJob } from "../work/jobs.ts";
import type { BotChoice, WorkshopState } from "../workshop-state.ts";
import { BotResults, ownTally } from "./bot-results.tsx";
import { Select } from "./fields.tsx";

/** Tells a screen reader when the bot starts and ends, but not of every game between. */
export function BotAnnouncement({ workshop }: { workshop: WorkshopState }): VNode {
  const { job, isRunning, results } = workshop.bots;
  const { games, wins } = ownTally(workshop);
  const verdict = job?.baseline && games > 0 ? ` ${comparisonWords(results).verdict}.` : "";
  const update = isRunning ? "The bot is playing." : `The bot won ${figure(wins)} of ${figure(games)} games.${verdict}`;
  return (
    <p class="visually-hidden" aria-live="polite">
      {job && update}
    </p>
  );
}

/** What the author's game is to be compared with, if anything. */
function baselineOf(
  { bots, checker }: WorkshopState,
  game: GameName,
  against: BotChoice["against"],
): BotJob["baseline"] {
  const { job } = bots;
  if (against === "last run" && job?.embedded.game === game) {
    // Running the same text again, as with more games, repeats the comparison and does not compare it with itself.
    const isSameText = String(job.embedded.content) === String(checker.findings?.embedded?.content);
    return isSameText && job.baseline ? job.baseline : { name: "With your earlier text", embedded: job.embedded };
  }
  const plain = against === "bundled" && GAMES[game].fromBundled(bundled, { sources: {}, options: {} }, "");
  return plain ? { name: "Without your changes", embedded: embedGame(plain, "") } : undefined;
}

interface BotsProps {
  readonly workshop: WorkshopState;
  readonly game: GameName;
  readonly choices: BotChoices;
}

export function Bots({ workshop, game, choices: { names, describe, counts, compares } }: BotsProps): VNode {
  const { host, bots, botChoices } = workshop;
  const chosen = botChoices.get(game) ?? {};
  const { bot = names[0]!, games = counts[0]! } = chosen;
  const comparisons: [BotChoice["against"], string][] = [
    ["nothing", "nothing"],
    ["bundled", "the bundled game"],
  ];
  if (bots.job) comparisons.push(["last run", "your last run"]);
  const against = comparisons.find(([value]) => value === chosen.against)?.[0] ?? "nothing";
  const choose = (change: BotChoice): void => {
    botChoices.set(game, { ...chosen, ...change });
    workshop.redraw();
  };
  const start = (): void =>
    withEmbeddedGame(workshop, (embedded) => {
      if (embedded.game !== game) return;
      const trial = { bot, games, seed: workshop.checkSettings.seed };
      bots.start({ embedded, baseline: baselineOf(workshop, game, against), options: workshop.options, trial });
    });
  return (
    <section class="bots" aria-labelledby="bots">
      <h2 id="bots">Bots</h2>
      <div class="fields">
        <Select
          label="Bot"
          value={bot}
          choices={names.map((name) => [name, name])}
          choose={(name) => choose({ bot: name })}
        />
        <Select
          label="Games"
          value={games}
          choices={counts.toSorted((a, b) => a - b).map((count) => [count, figure(count)])}
          choose={(count) => choose({ games: count })}
        />
        {compares && (
          <Select
            label="Compare with"
            value={against}
            choices={comparisons}
            choose={(value) => choose({ against: value })}
          />
        )}
        <Button host={host} class="suggested" action={bots.isRunning ? () => bots.stop() : start}>
          {bots.isRunning ? "Stop" : "Run the bot"}
        </Button>
      </div>
      <p class="quiet">{describe(bot, workshop)}</p>
      {bots.job?.embedded.game === game && <BotResults workshop={workshop} job={bots.job} />}
    </section>
  );
}
