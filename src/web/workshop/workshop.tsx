import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { ComponentMode } from "../host/component-mode.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icons.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { classes } from "../parts/text.tsx";
import { TopBar } from "../parts/top-bar.tsx";
import { downloadSource, play } from "./actions.ts";
import { WORKSHOP_GAMES } from "./games/catalogue.ts";
import { helpPage } from "./help.ts";
import { BotAnnouncement, Bots } from "./panes/bots.tsx";
import { FileBar, ProjectBar } from "./panes/file-bars.tsx";
import { MapSection, NoMap } from "./panes/map.tsx";
import { Source } from "./panes/source.tsx";
import { Status, Verdict } from "./panes/verdict.tsx";
import { Welcome } from "./panes/welcome.tsx";
import { isBlank } from "./project.ts";
import { droppedFiles } from "./project-files.ts";
import { openFiles, openLooseFiles } from "./project-menus.ts";
import { type Pane, WorkshopState } from "./workshop-state.ts";
import "./workshop.css";
import "./panes/file-bars.css";
import "./panes/findings.css";
import "./panes/bots.css";

export function workshopMode(host: Host): ComponentMode {
  const workshop: WorkshopState = new WorkshopState(host, (from) => play(workshop, from));
  return new ComponentMode(() => <Workshop workshop={workshop} />);
}

function openDropped(workshop: WorkshopState, { items, files }: DataTransfer): void {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some(({ isDirectory }) => isDirectory)) openFiles(workshop, droppedFiles(entries), entries[0]!.name);
  else if (files.length > 0) openLooseFiles(workshop, [...files]);
}

/** Opens files that are dropped anywhere, and says whether any is being held over the page. */
function useDrops(workshop: WorkshopState): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listener = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      // The editor would paste the file into the text, and the browser would leave the page for it.
      event.preventDefault();
      event.stopPropagation();
      setOver(type === "dragover");
      if (type === "drop") openDropped(workshop, dataTransfer);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [workshop]);
  return isOver;
}

function DraftError({ workshop }: { workshop: WorkshopState }): VNode {
  const { host } = workshop;
  const storageFault = workshop.projects.fault;
  return (
    <div role="alert" class="draft-error">
      {storageFault && (
        <p class="notice error">
          <span>
            <b>Draft not kept:</b> {storageFault.message} in {storageFault.place}.
          </span>
          <Button host={host} action={() => downloadSource(workshop)}>
            Download it
          </Button>
        </p>
      )}
    </div>
  );
}

function Tabs({ workshop, hasBots }: { workshop: WorkshopState; hasBots: boolean }): VNode {
  const tab = (pane: Pane, name: string): VNode => (
    <button type="button" class="plain" aria-pressed={workshop.pane === pane} onClick={() => workshop.showPane(pane)}>
      {name}
    </button>
  );
  return (
    <nav class="tabs" aria-label="Parts of the workshop">
      {tab("source", "Source")}
      {tab("verdict", "Verdict and map")}
      {hasBots && tab("bots", "Bots")}
    </nav>
  );
}

function Workshop({ workshop }: { workshop: WorkshopState }): VNode {
  const { host, checker } = workshop;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    workshop.redraw = redraw;
    return () => workshop.unmount();
  }, [workshop]);
  const isDropping = useDrops(workshop);
  const { preview } = checker;
  const bots = preview && WORKSHOP_GAMES[preview.game]?.bots;
  const title = checker.findings?.embedded?.title;
  const blank = isBlank(workshop.project);
  return (
    <div class="screen">
      <TopBar host={host} title="Workshop" subtitle={title === host.bundled.pack.title ? undefined : title}>
        <Button host={host} class="plain" label="Help" action={(modes) => modes.open(helpPage())}>
          <Icon name="help" />
        </Button>
        <Button host={host} class="primary play" action={() => play(workshop)}>
          Play
        </Button>
      </TopBar>
      <main class={classes("workshop", blank ? "blank" : `on-${workshop.pane}`, isDropping && "dropping")}>
        <DraftError workshop={workshop} />
        <ProjectBar workshop={workshop} />
        <FileBar workshop={workshop} />
        <Source workshop={workshop} />
        <Status workshop={workshop} />
        <Scroller key={`${workshop.projects.key} ${workshop.pane}`} class="findings" label="Findings">
          {blank ? <Welcome workshop={workshop} /> : <Verdict workshop={workshop} />}
          {preview ? <MapSection workshop={workshop} preview={preview} /> : !blank && <NoMap />}
          {bots && <Bots workshop={workshop} game={preview.game} choices={bots} />}
        </Scroller>
        <BotAnnouncement workshop={workshop} />
        {!blank && <Tabs workshop={workshop} hasBots={bots !== undefined} />}
      </main>
    </div>
  );
}
