// The Scores dialog, from which a run's replay is watched.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalise } from "../../kit/english.ts";
import { printable } from "../../kit/text.ts";
import { outcomeOf, RECORDS, readScores, type Score } from "../../runs/records.ts";
import { bestOf, localDate, NO_SCORES } from "../../ui/sessions/saved-runs.ts";
import type { ComponentMode } from "../host/component-mode.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { dialogMode } from "../parts/dialog.tsx";
import { Icon } from "../parts/icons.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { watchReplay } from "./replay-player.tsx";

function ScoreRow({ host, score, hasReplay }: { host: Host; score: Score; hasReplay: boolean }): VNode {
  const { summary, playedAt, status, name } = score;
  const words = (
    <>
      <b class="points">{summary.assisted ? "Assisted" : summary.points}</b>
      <span class="run">
        {printable(summary.title)}
        <small class={status === "won" ? "good" : undefined}>
          {printable(capitalise(outcomeOf(score)))} <time>{localDate(playedAt)}</time>
        </small>
      </span>
    </>
  );
  if (!hasReplay) return <li class="row">{words}</li>;
  const file = `${name}.replay`;
  const watch = (): void => watchReplay(host, file.slice(RECORDS.length + 1), host.storage.readReplay(file));
  return (
    <li>
      <Button host={host} class="row" action={watch}>
        {words}
        <Icon name="play" />
        <span class="visually-hidden">Watch the replay</span>
      </Button>
    </li>
  );
}

function Scores({ host }: { host: Host }): VNode {
  const [{ ranked, assisted }] = useState(() => readScores(host.storage));
  const [showsAll, setShowsAll] = useState(false);
  const stored = new Set(host.storage.list(RECORDS));
  const all = [...ranked, ...assisted];
  const tables = showsAll ? bestOf(all, all.length) : bestOf(ranked);
  const hasMore = tables.flatMap(({ scores }) => scores).length < all.length;
  return (
    <Scroller class="box-body scores autofocus" label="The best runs">
      {tables.length === 0 && <p>{NO_SCORES}</p>}
      {tables.map(({ title, scores }) => (
        <>
          <h3>{title}</h3>
          <ul class="rows">
            {scores.map((score) => (
              <ScoreRow host={host} score={score} hasReplay={stored.has(`${score.name}.replay`)} />
            ))}
          </ul>
        </>
      ))}
      {hasMore && (
        <Button host={host} class="link" action={() => setShowsAll(true)}>
          Show every run
        </Button>
      )}
    </Scroller>
  );
}

export function scoresDialog(host: Host): ComponentMode {
  return dialogMode(host, "Scores", () => <Scores host={host} />);
}
