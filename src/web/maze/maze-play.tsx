import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import { SIDES, type Side, walledSides } from "../../games/maze/board.ts";
import { signMark } from "../../games/maze/drawing.ts";
import { SIGNS } from "../../games/maze/words/signs.ts";
import { capitalise, counted } from "../../kit/english.ts";
import { DIRECTIONS, type Point } from "../../kit/grid.ts";
import { span } from "../../ui/drawing/styled.ts";
import { availableBindings, type MazeBinding } from "../../ui/maze/bindings.ts";
import { helpPage } from "../../ui/maze/pages.ts";
import type { Scroller as MapScroller, MazeScreen } from "../../ui/maze/screen.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { centreOn, useCentredOn } from "../parts/centre-on.ts";
import { Log } from "../parts/log.tsx";
import { Pad } from "../parts/pad.tsx";
import { RunButtons } from "../parts/run-menu.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { classes } from "../parts/text.tsx";
import { TopBar } from "../parts/top-bar.tsx";
import { Legend } from "./legend.tsx";
import { InlineMarkIcon } from "./mark-icons.tsx";
import { MazeMap } from "./maze-map.tsx";

const BUTTONS = ["take", "back", "again", "best-way"];
/** Buttons that lead to other boards. A page that was exported for one board leaves them out. */
const OTHER_BOARDS = ["new-maze", "boards"];
const HOW_TO_MOVE = [span("Move with the arrows, or choose the room next to you on the map.", "cyan")];
const SCROLL_PIXELS = 120;

function scrollerOf(window: RefObject<HTMLElement | null>): MapScroller {
  return {
    overflows: false,
    scroll: (side) => window.current!.scrollBy(DIRECTIONS[side].x * SCROLL_PIXELS, DIRECTIONS[side].y * SCROLL_PIXELS),
    stopScrolling: () => centreOn(window.current!, ".focus"),
  };
}

export function MazePlay({ host, screen }: { host: Host; screen: MazeScreen }): VNode {
  const { view, keys } = screen;
  const { here, ending, status } = view;
  const window = useRef<HTMLElement>(null);
  screen.scroller ??= scrollerOf(window);
  useCentredOn(window, ".focus", view);

  const step = (place: Point): void => {
    const side = SIDES.find(
      (each) => here.x + DIRECTIONS[each].x === place.x && here.y + DIRECTIONS[each].y === place.y,
    );
    if (side) host.act(() => screen.send(side));
  };
  const offered = host.embedded || host.isPlaytest ? BUTTONS : [...BUTTONS, ...OTHER_BOARDS];
  const button = ({ id, name, hinted, act }: MazeBinding): VNode => (
    <Button
      host={host}
      class={classes(
        id === "take" && hinted!(screen) && "suggested",
        id === (status === "won" ? "new-maze" : "again") && "suggested",
      )}
      disabled={!hinted!(screen)}
      shortcut={keys.labelsOf(id)[0]}
      action={(modes) => act(screen, modes)}
    >
      {id === "best-way" && screen.showsBestWay
        ? "Your way"
        : id === "back"
          ? "Back to an untried way"
          : capitalise(name)}
    </Button>
  );
  const label = ending
    ? `The whole board, with ${screen.showsBestWay ? "the best way" : "the way you took"}`
    : "The rooms that you have visited";
  const signs = here.signs.map((danger) => (
    <span class="sign">
      <InlineMarkIcon mark={signMark(danger)} />
      {capitalise(SIGNS[danger].name)}: {danger} near
    </span>
  ));

  return (
    <div class="screen">
      <TopBar host={host} title={view.title || "The hidden maze"} subtitle={`Try ${view.tries}`}>
        <RunButtons
          host={host}
          help={(modes) => modes.open(helpPage(view.warnings, keys))}
          send={(command) => screen.send(command)}
        />
      </TopBar>
      <main class="maze">
        <div class="scene">
          <div class={classes("signs", view.warnings && !ending && "reserved")}>
            <p class="caption">{screen.scrolling ? "The arrows scroll the map. Escape plays on." : !ending && signs}</p>
          </div>
          <Scroller class="maze-window" label="Map" elementRef={window}>
            <MazeMap drawing={screen.drawing()} label={label} choose={ending ? undefined : step} />
          </Scroller>
        </div>
        <Log log={screen.log} tip={view.moves === 0 && view.tries === 1 ? HOW_TO_MOVE : undefined} />
        <section class={classes("controls", ending && "over")} aria-label="Controls">
          {!ending && (
            <Pad
              host={host}
              directions={SIDES}
              blocked={walledSides(here.walls)}
              go={(side) => screen.send(side as Side)}
            />
          )}
          <div class="actions few">
            {availableBindings(view)
              .filter(({ id }) => offered.includes(id))
              .map(button)}
          </div>
        </section>
        <div class="side">
          <section class="maze-stats" aria-label="This try">
            {ending && <p class={`verdict ${status}`}>{status === "won" ? "You got out" : "You died"}</p>}
            <p>
              <b>{capitalise(view.weapon)}</b>
            </p>
            <p>
              <b>{view.gold}</b> gold
            </p>
            <p>{counted(view.moves, "move")}</p>
          </section>
          <Legend view={view} />
        </div>
      </main>
    </div>
  );
}
