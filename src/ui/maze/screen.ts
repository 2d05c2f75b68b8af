import { openSides, SIDES } from "../../games/maze/board.ts";
import { chartDrawing, type Drawing, endingDrawing } from "../../games/maze/drawing.ts";
import { bestWay } from "../../games/maze/solve/best-way.ts";
import { canTake, validActions } from "../../games/maze/view.ts";
import { counted } from "../../kit/english.ts";
import type { Rect } from "../../kit/grid.ts";
import { type Message, say } from "../../kit/message.ts";
import { Confirm } from "../confirm.ts";
import { directionOfKey, type Key } from "../keys.ts";
import { MessageLog } from "../log.ts";
import { Menu } from "../menu.ts";
import type { Mode, Stage } from "../stage.ts";
import { type Line, span } from "../styled.ts";
import type { Surface } from "../surface.ts";
import { drawFrame } from "./frame.ts";
import { ARROWS, MapPane } from "./map.ts";
import { helpPage, historyPage } from "./pages.ts";
import type { MazeRun } from "./runs.ts";
import { endingPanel, playingPanel } from "./side-panel.ts";

/** The ways on to another board, which only a host can supply. */
export interface NextBoards {
  readonly generated: (stage: Stage) => void;
  readonly bundled: (stage: Stage) => void;
}

interface Action {
  /** The first is the one that is shown. */
  readonly keys: readonly Key[];
  readonly name: string;
  /** It is worth a place on the bottom row now. */
  readonly hinted?: boolean;
  readonly act: (stage: Stage) => void;
}

/** The maze's one screen: the chart while a try lasts, and the whole board when it is over. */
export class MazeScreen implements Mode {
  private readonly log = new MessageLog();
  private latest: readonly Message[];
  private map = new MapPane();
  /** The arrows scroll the map instead of moving the player. */
  private scrolling = false;
  /** It stands in for the player's own way, when that is asked for. */
  private bestDrawing: Drawing | undefined;

  constructor(
    private readonly run: MazeRun,
    private readonly next: NextBoards,
  ) {
    this.latest = run.opening.messages;
    this.log.add(this.latest);
  }

  draw(surface: Surface): void {
    const { view } = this.run;
    const { log, latest } = this;
    const status: Line = [
      span(view.weapon, view.weapon === "sword" ? "cyan" : "text", true),
      span(`  ${view.gold} gold`, "yellow"),
      span(`  ${counted(view.moves, "move")}  try ${view.tries}`, "dim"),
    ];
    const panel = view.ending ? endingPanel(view, this.bestDrawing !== undefined) : playingPanel(view);
    const drawMap = (area: Rect): void => this.map.draw(surface, area, this.drawing());
    drawFrame(surface, { title: view.title, status, panel, log, latest, drawMap, hints: () => this.hints() });
  }

  press(key: Key, stage: Stage): void {
    const side = SIDES.find((candidate) => candidate === directionOfKey(key));
    const action = this.actions().find(({ keys }) => keys.includes(key));
    if (side && (this.scrolling || this.run.view.ending)) this.map.scroll(side, this.drawing());
    else if (side) this.step(side, stage);
    else if (this.scrolling) this.follow();
    else if (action) action.act(stage);
    else if (key === "Enter") stage.open(this.menu());
    else if (key === "Escape") this.log.add([]);
    else if (!this.run.view.ending) this.log.add([say("That key does nothing. Press ? for help.", "quiet")]);
  }

  private drawing(): Drawing {
    const { view } = this.run;
    return this.bestDrawing ?? (view.ending ? endingDrawing(view.ending) : chartDrawing(view));
  }

  /** A held key must not carry the player past a warning. */
  private step(side: string, stage: Stage): void {
    const wasWarned = this.run.view.here.signs.length > 0;
    this.send(side);
    if (!wasWarned && this.run.view.here.signs.length > 0) stage.raiseAlarm("same key");
  }

  private send(command: string): void {
    const before = this.run.status;
    this.latest = this.run.send(command).messages;
    this.log.add(this.latest);
    if (this.run.status === before) return;
    this.map = new MapPane();
    this.bestDrawing = undefined;
  }

  private follow(): void {
    this.scrolling = false;
    this.map.stopScrolling();
  }

  private toggleBestWay(): void {
    const { board } = this.run.view.ending!;
    const way = bestWay(board);
    this.bestDrawing = this.bestDrawing || !way ? undefined : endingDrawing({ board, ...way });
  }

  private actions(): Action[] {
    const { view } = this.run;
    const finish = (stage: Stage): void => stage.finish();
    const quit = new Confirm({ title: "Quit?", text: "This try will end here.", keys: ["y", "Y"], onYes: finish });
    const always: Action[] = [
      { keys: ["P"], name: "past messages", act: (stage) => stage.open(historyPage(this.log)) },
      { keys: ["?", "F1"], name: "help", hinted: !view.ending, act: (stage) => stage.open(helpPage(view.warnings)) },
      { keys: ["Q", "q"], name: "quit", hinted: true, act: view.ending ? finish : (stage) => stage.open(quit) },
    ];
    if (view.ending) {
      return [
        { keys: ["r"], name: "try again", hinted: true, act: () => this.send("again") },
        {
          keys: ["w"],
          name: this.bestDrawing ? "your way" : "best way",
          hinted: true,
          act: () => this.toggleBestWay(),
        },
        { keys: ["n"], name: "new maze", hinted: true, act: this.next.generated },
        { keys: ["B"], name: "boards", hinted: true, act: this.next.bundled },
        ...always,
      ];
    }
    const startScrolling = (): void => {
      this.scrolling = true;
    };
    return [
      { keys: ["g", " ", ",", "t"], name: "take", hinted: canTake(view), act: () => this.send("take") },
      {
        keys: ["b", "Backspace"],
        name: "back",
        hinted: validActions(view).includes("back"),
        act: () => this.send("back"),
      },
      { keys: ["m"], name: "scroll", hinted: this.map.overflows, act: startScrolling },
      ...always,
    ];
  }

  /** The valid actions, in the form that `hints` reads. */
  private hints(): string[] {
    if (this.scrolling) return ["[←↑↓→] scroll the map", "[Esc] play on"];
    const { ending, here } = this.run.view;
    const arrows = openSides(here.walls).map((side) => `[${ARROWS[side]}] ${side}`);
    const keyed = this.actions().flatMap(({ keys, name, hinted }) => (hinted ? `[${keys[0]}] ${name}` : []));
    return ending ? [...keyed, ...(this.map.overflows ? ["[←↑↓→] scroll"] : [])] : [...arrows, ...keyed];
  }

  private menu(): Menu {
    const choices = this.actions().map(({ keys, name, act }) => ({ key: keys[0]!, label: [span(name)], choose: act }));
    return new Menu("Commands", choices);
  }
}
