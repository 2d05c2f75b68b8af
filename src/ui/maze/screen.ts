import { openSides, type Side } from "../../games/maze/board.ts";
import { type Drawing, endingDrawing } from "../../games/maze/drawing.ts";
import { bestWay } from "../../games/maze/solve/best-way.ts";
import type { MazeView } from "../../games/maze/view.ts";
import type { Rect } from "../../kit/grid.ts";
import type { Message } from "../../kit/message.ts";
import type { Reply } from "../../runs/run.ts";
import type { Surface } from "../drawing/surface.ts";
import type { GameScreen } from "../game-ui.ts";
import { Keymap } from "../keys/keymap.ts";
import type { Key } from "../keys/keys.ts";
import { type MessageLog, UNBOUND_KEY } from "../log.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { ScreenServices } from "../screen-services.ts";
import { drawUnsaved, logOf, noticesOf } from "../session-log.ts";
import { availableBindings, isAvailable, MAZE_BINDINGS, type MazeSession, type MazeUi } from "./bindings.ts";
import { drawFrame, drawingOf } from "./layout.ts";
import { MapPane } from "./map.ts";

/** A map that may be larger than its window. */
export type Scroller = Pick<MapPane, "overflows" | "scroll" | "stopScrolling">;

/** The maze's screen. It shows the visited rooms during a try, and the whole board once the try is over. */
export class MazeScreen implements GameScreen, MazeUi {
  readonly log: MessageLog;
  /** Set by a host that draws its own map. */
  scroller: Scroller | undefined;
  private latest: readonly Message[];
  private map = new MapPane();
  /** The arrows scroll the map instead of moving the player. */
  scrolling = false;
  /** The board with the best way out, while the player has asked to see that in place of their own way. */
  private bestDrawing: Drawing | undefined;

  constructor(
    readonly session: MazeSession,
    readonly services: ScreenServices,
  ) {
    this.log = logOf(session);
    this.latest = [...session.opening.messages.filter(({ tone }) => tone !== "picture"), ...noticesOf(session)];
    this.log.add(this.latest);
  }

  get view(): MazeView {
    return this.session.view;
  }

  get keys(): Keymap {
    const { keys, ascii } = this.services.settings.current;
    return new Keymap(MAZE_BINDINGS, keys.maze, ascii);
  }

  get overflows(): boolean {
    return (this.scroller ?? this.map).overflows;
  }

  get showsBestWay(): boolean {
    return this.bestDrawing !== undefined;
  }

  draw(surface: Surface): void {
    const { view, log, latest } = this;
    const drawMap = (area: Rect): void => this.map.draw(surface, area, this.drawing());
    drawFrame(surface, { view, showsBestWay: this.showsBestWay, log, latest, drawMap, hints: () => this.hints() });
    drawUnsaved(surface, this.session);
  }

  press(key: Key, modes: ModeStack): void {
    const { keys, view } = this;
    const binding = MAZE_BINDINGS.find(({ id }) => id === keys.actionOf(key));
    if (this.scrolling && !keys.directionOf(key)) this.follow();
    else if (binding && isAvailable(binding, view)) binding.act(this, modes);
    else if (key === "Escape") this.log.add([]);
    else if (!view.ending) this.log.add([UNBOUND_KEY]);
  }

  move(side: Side, modes: ModeStack): void {
    if (this.scrolling || this.view.ending) (this.scroller ?? this.map).scroll(side, this.drawing());
    else this.step(side, modes);
  }

  startScrolling(): void {
    this.scrolling = true;
  }

  drawing(): Drawing {
    return this.bestDrawing ?? drawingOf(this.view);
  }

  /** A held key must not carry the player past a warning. */
  private step(side: string, modes: ModeStack): void {
    const wasWarned = this.view.here.signs.length > 0;
    this.send(side);
    if (!wasWarned && this.view.here.signs.length > 0) modes.blockTypeAhead("same key");
  }

  send(command: string): Reply {
    const before = this.session.status;
    const reply = this.session.send(command);
    this.latest = [...reply.messages, ...noticesOf(this.session)];
    this.log.add(this.latest);
    if (this.session.status !== before) {
      this.map = new MapPane();
      this.bestDrawing = undefined;
    }
    return reply;
  }

  private follow(): void {
    this.scrolling = false;
    (this.scroller ?? this.map).stopScrolling();
  }

  toggleBestWay(): void {
    const { board } = this.view.ending!;
    const way = bestWay(board);
    this.bestDrawing = this.bestDrawing || !way ? undefined : endingDrawing({ board, ...way });
  }

  /** The valid actions, in the form that `hints` reads. */
  private hints(): string[] {
    if (this.scrolling) return ["[←↑↓→] scroll the map", "[Esc] play on"];
    const { keys, view } = this;
    const ways = view.ending ? [] : openSides(view.here.walls).map((side) => `{${side}} ${side}`);
    const commands = availableBindings(view)
      .filter(({ hinted }) => hinted?.(this))
      .map(({ id, name }) => `{${id}} ${id === "best-way" && this.bestDrawing ? "your way" : name}`);
    const scroll = view.ending && this.overflows ? ["[←↑↓→] scroll"] : [];
    return [...ways, ...commands, ...scroll].flatMap((text) => keys.hint(text) || []);
  }
}
