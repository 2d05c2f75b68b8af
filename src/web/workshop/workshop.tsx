import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Host } from "../host/host.ts";
import { Sheet } from "../host/sheet.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icons.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { classes } from "../parts/text.tsx";
import { TopBar } from "../parts/top-bar.tsx";
import { downloadSource, openFile, play } from "./actions.ts";
import { Bench, type Pane } from "./bench.ts";
import { isBlank } from "./draft.ts";
import { helpPage } from "./help.ts";
import { BotNews, Bots } from "./panes/bots.tsx";
import { MapSection, NoMap } from "./panes/map.tsx";
import { FileBar, Source } from "./panes/source.tsx";
import { Status, Verdict } from "./panes/verdict.tsx";
import { Welcome } from "./panes/welcome.tsx";
import "./workshop.css";
import "./panes/findings.css";

export function workshopSheet(host: Host): Sheet {
  const bench: Bench = new Bench(host, () => play(bench));
  return new Sheet(() => <Workshop bench={bench} />);
}

/** Opens a file that is dropped anywhere, and says whether one is being held over the page. */
function useDrops(bench: Bench): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listener = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      // The editor would paste the file into the draft, and the browser would leave the page for it.
      event.preventDefault();
      event.stopPropagation();
      setOver(type === "dragover");
      const [file] = dataTransfer.files;
      if (type === "drop" && file) openFile(bench, file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [bench]);
  return isOver;
}

function Trouble({ bench }: { bench: Bench }): VNode {
  const { trouble, host } = bench;
  return (
    <div role="alert" class="draft-trouble">
      {trouble && (
        <p class="report trouble">
          <span>
            <b>Draft not kept:</b> {trouble.message} in {trouble.place}.
          </span>
          <Button host={host} does={() => downloadSource(bench)}>
            Download it
          </Button>
        </p>
      )}
    </div>
  );
}

function Tabs({ bench, hasBots }: { bench: Bench; hasBots: boolean }): VNode {
  const tab = (pane: Pane, name: string): VNode => (
    <button type="button" class="plain" aria-pressed={bench.pane === pane} onClick={() => bench.turnTo(pane)}>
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

function Workshop({ bench }: { bench: Bench }): VNode {
  const { host, checker } = bench;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    bench.redraw = redraw;
    return () => bench.putAway();
  }, [bench]);
  const isDropping = useDrops(bench);
  const { preview } = checker;
  const botGame = preview && preview.game !== "story" ? preview.game : undefined;
  const title = checker.findings?.embedded?.title;
  const blank = isBlank(bench.draft);
  return (
    <div class="screen">
      <TopBar host={host} title="Workshop" subtitle={title === host.bundled.pack.title ? undefined : title}>
        <Button host={host} class="plain" label="Help" does={(modes) => modes.open(helpPage())}>
          <Icon name="help" />
        </Button>
        <Button host={host} class="primary play" does={() => play(bench)}>
          Play
        </Button>
      </TopBar>
      <main class={classes("workshop", blank ? "blank" : `on-${bench.pane}`, isDropping && "dropping")}>
        <Trouble bench={bench} />
        <FileBar bench={bench} />
        <Source bench={bench} />
        <Status bench={bench} />
        <Scroller key={`${bench.draftNumber} ${bench.pane}`} class="findings" label="Findings">
          {blank ? <Welcome bench={bench} /> : <Verdict bench={bench} />}
          {preview ? <MapSection bench={bench} preview={preview} /> : !blank && <NoMap />}
          {botGame && <Bots bench={bench} game={botGame} />}
        </Scroller>
        <BotNews bench={bench} />
        {!blank && <Tabs bench={bench} hasBots={botGame !== undefined} />}
      </main>
    </div>
  );
}
