import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { capitalise } from "../../kit/english.ts";
import { messageText } from "../../kit/message.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import type { Host } from "../host/host.ts";
import { Log } from "../parts/log.tsx";
import { RunButtons } from "../parts/run-menu.tsx";
import { classes, Styled } from "../parts/text.tsx";
import { TopBar } from "../parts/top-bar.tsx";
import { StaticMap } from "./canvas.tsx";
import { Controls } from "./controls.tsx";
import type { Pointed } from "./hover-card.tsx";
import { MapRenderer } from "./map-renderer.ts";
import { MapView } from "./map-view.tsx";
import { Belongings, InSight, Vitals } from "./panels.tsx";
import "./dungeon.css";

export function DungeonPlay({ host, screen }: { host: Host; screen: DungeonScreen }): VNode {
  const { view, session, pointer, prompt, hint } = screen;
  const renderer = useMemo(() => new MapRenderer(session), [session]);
  const situation = useMemo(() => trackSituation(screen), [screen]);
  const [last, setLast] = useState<{ pointed: Pointed | undefined; view: DungeonView }>();
  // The pointed-at row is forgotten when the view changes, because a removed row gets no mouse-leave event.
  const highlighted = last?.view === view ? last.pointed : undefined;
  const highlight = (pointed: Pointed | undefined): void => setLast({ pointed, view });
  const { levels, title } = view.content;
  const place = `Level ${view.depth} of ${levels.length}${view.run.assisted ? ", assisted" : ""}`;
  const caption = pointer ? <Styled line={pointer.caption} /> : prompt?.[0]?.text;
  return (
    <div class="screen">
      <TopBar host={host} title={capitalise(view.plan.name || title)} subtitle={place}>
        <RunButtons
          host={host}
          help={(modes) => screen.act("help", modes)}
          send={(command, modes) => screen.send(command, modes)}
        />
      </TopBar>
      <main class="dungeon">
        <div class="scene">
          <MapView host={host} screen={screen} renderer={renderer} highlighted={highlighted} />
          <p class={classes("caption", (pointer?.at ?? view.hero).y < view.height / 3 && "low")} role="status">
            {caption}
          </p>
          <p class="visually-hidden" role="status">
            {situation.text}
          </p>
        </div>
        <Log log={screen.log} tip={pointer || prompt ? undefined : hint} />
        <Controls host={host} screen={screen} />
        <div class="side">
          <Vitals view={view} />
          <InSight host={host} screen={screen} highlight={highlight} />
          <Belongings host={host} screen={screen} highlight={highlight} />
          <StaticMap
            host={host}
            class="overview"
            level={renderer.level}
            label="The whole level, as far as it is known"
          />
        </div>
      </main>
    </div>
  );
}

/** What line play would say in place of the map, kept up to date for screen readers. */
function trackSituation({ session }: DungeonScreen): { text: string } {
  const situation = { text: "" };
  session.listen((reply) => {
    const added = session.run.prose(reply).slice(reply.messages.length);
    if (reply.refused === undefined) situation.text = added.map(messageText).join(" ");
  });
  return situation;
}
