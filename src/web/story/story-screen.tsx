import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { StoryEvent } from "../../games/story/play/state.ts";
import type { StoryView, ThingInView } from "../../games/story/view.ts";
import type { MessageId } from "../../games/story/words/messages.ts";
import { helpLines } from "../../games/story/words/narrate.ts";
import { capitalise } from "../../kit/english.ts";
import { hostText } from "../../kit/host-texts.ts";
import type { Message } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import type { Exchange } from "../../runs/saves/save-file.ts";
import { Page } from "../../ui/boxes/page.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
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
  return [...session.recent, { command: session.view.wording.say("page_welcome"), messages: messages.slice(1) }];
}

export function StoryScreen({ host, session }: { host: Host; session: StorySession }): VNode {
  const { view } = session;
  const { wording } = view;
  const belongings = wording.say("page_belongings");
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
    <Scroller class="box-body story-dialog autofocus" label={belongings}>
      <InventoryAndMap host={host} view={view} send={fromBox} />
    </Scroller>
  );

  return (
    <div class="screen">
      <TopBar host={host} title={view.title} subtitle={view.room.name}>
        <Button
          host={host}
          class="plain narrow-only"
          label={belongings}
          action={(modes) => modes.open(dialogMode(host, belongings, box))}
        >
          <Icon name="map" />
        </Button>
        <RunButtons
          host={host}
          help={(modes) => modes.open(new Page({ title: wording.say("page_help"), text: helpLines(session.view) }))}
        />
      </TopBar>
      <main class="story" lang={view.language}>
        <div class="story-main">
          <Transcript exchanges={exchanges} isShown={isShown} more={hostText(session.game, "page_more")} />
          <div class="story-controls">
            <Options host={host} session={session} send={send} />
            <CommandBox host={host} example={wording.say("page_prompt")} send={send} />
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

function Meters({ view: { meters, points, mostPoints, turn, wording } }: { view: StoryView }): VNode {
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
        <Gauge
          name={printable(wording.say("page_score"))}
          figure={`${points} / ${mostPoints}`}
          filled={points / mostPoints}
          ink="accent"
        />
      )}
      {gauges.length + mostPoints === 0 && <p class="quiet">{printable(wording.turns(turn))}</p>}
    </div>
  );
}

function InventoryAndMap({ host, view, send }: StoryProps): VNode {
  const { wording, carrying, fixtures } = view;
  const map = useRef<HTMLElement>(null);
  useCentredOn(map, ".here", view.room.id);
  const row = ({ id, name, caption }: ThingInView): VNode => {
    const always = ["examine", "use"].map((verb) => `${view.label("verbs", verb)} ${name}`);
    const open = (modes: ModeStack): void => {
      const commands = [...always, ...view.handlings(id)];
      modes.open(
        menuOf(
          capitalise(name),
          commands.map((command) => [command.replace(` ${name}`, ""), command]),
          send,
        ),
      );
    };
    return (
      <li>
        <Button host={host} class="row" action={open}>
          {printable(capitalise(caption))}
        </Button>
      </li>
    );
  };
  const heading = (id: MessageId): VNode => <h2>{printable(wording.say(id))}</h2>;
  const goTo = (room: string): void => host.act((modes) => send(wording.say("option_travel", { room }), modes));
  return (
    <div class="story-side">
      {heading("page_carrying")}
      <ul class="rows">
        {carrying.length > 0 ? carrying.map(row) : <li class="none">{printable(wording.say("page_nothing"))}</li>}
      </ul>
      {fixtures.length > 0 && heading("page_here")}
      {fixtures.length > 0 && <ul class="rows">{fixtures.map(row)}</ul>}
      {heading("page_map")}
      <Scroller class="story-window" label={wording.say("page_map")} elementRef={map}>
        <StoryMap areas={view.map} wording={wording} choose={({ name, isHere }) => !isHere && goTo(name)} />
      </Scroller>
    </div>
  );
}
