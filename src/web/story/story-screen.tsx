import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { StoryEvent } from "../../games/story/play/state.ts";
import type { StoryView } from "../../games/story/view.ts";
import { helpLines } from "../../games/story/words/narrate.ts";
import { capitalise, counted } from "../../kit/english.ts";
import type { Message } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import type { Exchange } from "../../runs/saves/save-file.ts";
import { Page } from "../../ui/boxes/page.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import { noticesOf } from "../../ui/session-log.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { useCentredOn } from "../parts/centre-on.ts";
import { CommandBox, type Send } from "../parts/command-box.tsx";
import { dialogMode } from "../parts/dialog.tsx";
import { Gauge } from "../parts/gauge.tsx";
import { Icon } from "../parts/icons.tsx";
import { RunButtons } from "../parts/run-menu.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { TopBar } from "../parts/top-bar.tsx";
import { Transcript } from "../parts/transcript.tsx";
import { menuOf, Options } from "./options.tsx";
import { StoryMap } from "./story-map.tsx";

export type StorySession = GameSession<StoryEvent, StoryView>;

interface StoryProps {
  readonly host: Host;
  readonly view: StoryView;
  readonly send: Send;
}

function exchangesSoFar(session: StorySession): Exchange[] {
  const messages = [...session.opening.messages, ...noticesOf(session)];
  // The workshop may have played some commands already, to show the way into a dead end.
  if (!session.resumed) return session.recent.length > 1 ? [...session.recent] : [{ command: null, messages }];
  if (session.repeatsEnding) return [...session.recent];
  // The greeting is dropped, because the top bar already names the story.
  return [...session.recent, { command: "welcome back", messages: messages.slice(1) }];
}

export function StoryScreen({ host, session }: { host: Host; session: StorySession }): VNode {
  const { view } = session;
  const exchanges = useMemo(() => exchangesSoFar(session), [session]);

  const send: Send = (line, modes) => {
    const reply = session.send(line);
    const { command = line, messages, leaving } = reply;
    exchanges.push({ command, messages: [...messages, ...noticesOf(session)] });
    if (leaving) host.sessions.leave(modes);
    return reply;
  };
  // Messages that only give a meter's value are hidden, because the gauges show it.
  const isShown = ({ text }: Message): boolean =>
    !view.meters.some(({ label }) => text.replace(/: -?\d+$/, "") === label && text !== label);
  const fromBox: Send = (line, modes) => {
    modes.close();
    return send(line, modes);
  };
  const box = (): VNode => (
    <Scroller class="box-body story-dialog autofocus" label="Map and belongings">
      <InventoryAndMap host={host} view={view} send={fromBox} />
    </Scroller>
  );

  return (
    <div class="screen">
      <TopBar host={host} title={view.title} subtitle={view.room.name}>
        <Button
          host={host}
          class="plain narrow-only"
          label="Map and belongings"
          action={(modes) => modes.open(dialogMode(host, "Map and belongings", box))}
        >
          <Icon name="map" />
        </Button>
        <RunButtons
          host={host}
          help={(modes) => modes.open(new Page({ title: "Help", text: helpLines(session.view) }))}
        />
      </TopBar>
      <main class="story">
        <div class="story-main">
          <Transcript exchanges={exchanges} isShown={isShown} />
          <div class="story-controls">
            <Options host={host} session={session} send={send} />
            <CommandBox host={host} example="Or say it your own way" send={send} />
          </div>
        </div>
        <Scroller class="side" label="How you stand">
          <Meters view={view} />
          <InventoryAndMap host={host} view={view} send={send} />
        </Scroller>
      </main>
    </div>
  );
}

function Meters({ view: { meters, points, mostPoints, turn } }: { view: StoryView }): VNode {
  // A meter with no maximum is measured against the highest value that it has had.
  const peaks = useRef(new Map<string, number>()).current;
  const gauges = meters.map(({ id, label, value, min, max }) => {
    peaks.set(id, Math.max(peaks.get(id) ?? value, value));
    const filled = (value - min) / Math.max(1, (max ?? peaks.get(id)!) - min);
    return (
      <Gauge
        name={printable(label)}
        figure={String(value)}
        filled={filled}
        ink={healthInk(filled, 1) === "bad" ? "warning" : "cyan"}
      />
    );
  });
  return (
    <div class="vitals" role="status">
      {gauges}
      {mostPoints > 0 && (
        <Gauge name="Score" figure={`${points} / ${mostPoints}`} filled={points / mostPoints} ink="accent" />
      )}
      {gauges.length + mostPoints === 0 && <p class="quiet">{counted(turn, "turn")}</p>}
    </div>
  );
}

function InventoryAndMap({ host, view, send }: StoryProps): VNode {
  const map = useRef<HTMLElement>(null);
  useCentredOn(map, ".here", view.room.id);
  const things = view.carrying.map(({ id, name }) => {
    const commands = [`examine ${name}`, `use ${name}`, ...view.handlings(id)];
    const actions = commands.map((command): [string, string] => [command.replace(` ${name}`, ""), command]);
    return (
      <li>
        <Button host={host} class="row" action={(modes) => modes.open(menuOf(capitalise(name), actions, send))}>
          {printable(capitalise(name))}
        </Button>
      </li>
    );
  });
  return (
    <div class="story-side">
      <h2>Carrying</h2>
      <ul class="rows">{things.length > 0 ? things : <li class="none">Nothing</li>}</ul>
      <h2>Map</h2>
      <Scroller class="story-window" label="Map" elementRef={map}>
        <StoryMap
          areas={view.map}
          choose={({ name, isHere }) => !isHere && host.act((modes) => send(`go to ${name}`, modes))}
        />
      </Scroller>
    </div>
  );
}
