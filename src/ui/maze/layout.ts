// Where the parts of the maze's screen go. At 80x24 a whole 8x8 board fits above five rows of messages.

import { chartDrawing, type Drawing, endingDrawing } from "../../games/maze/drawing.ts";
import type { MazeView } from "../../games/maze/view.ts";
import { counted } from "../../kit/english.ts";
import type { Rect } from "../../kit/grid.ts";
import type { Message } from "../../kit/message.ts";
import { clamp } from "../../kit/numbers.ts";
import { hints, type Line, lineWidth, messageLines, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import { MessageLog } from "../log.ts";
import { MapPane } from "./map.ts";
import { endingPanel, PANEL_WIDTH, playingPanel } from "./side-panel.ts";

interface Frame {
  readonly view: MazeView;
  readonly showsBestWay: boolean;
  readonly log: MessageLog;
  /** What the last command said. */
  readonly latest: readonly Message[];
  readonly drawMap: (area: Rect) => void;
  /** The key hints. They are a function because they depend on whether the map fitted, which drawing it finds out. */
  readonly hints: () => readonly string[];
}

const NARROWEST_WITH_PANEL = 64;
const WIDEST_PROSE = 100;
const LEAST_MAP_ROWS = 5;
const LEAST_TITLE_WIDTH = 12;

export function drawingOf(view: MazeView): Drawing {
  return view.ending ? endingDrawing(view.ending) : chartDrawing(view);
}

/** Draws one moment with no history and no key hints, for a replay to store. */
export function drawMazeStill(surface: Surface, view: MazeView, messages: readonly Message[]): void {
  const log = new MessageLog();
  log.add(messages);
  const drawMap = (area: Rect): void => new MapPane().draw(surface, area, drawingOf(view));
  drawFrame(surface, { view, showsBestWay: false, log, latest: messages, drawMap, hints: () => [] });
}

export function drawFrame(surface: Surface, frame: Frame): void {
  const { width, height } = surface;
  const { view } = frame;
  const status = [
    span(view.weapon, view.weapon === "sword" ? "cyan" : "text", true),
    span(`  ${view.gold} gold`, "yellow"),
    span(`  ${counted(view.moves, "move")}  try ${view.tries}`, "dim"),
  ];
  const statusX = width - lineWidth(status) - 1;
  surface.fill({ x: 0, y: 0, width, height: 1 }, "panel");
  const title = [span(view.title || "The hidden maze", "accent", true)];
  if (statusX > LEAST_TITLE_WIDTH) surface.write(1, 0, title, statusX - 3);
  surface.write(statusX, 0, status);

  // One command's long answer takes rows from the map. A backlog of messages from quick typing does not.
  const logWidth = Math.min(width - 2, WIDEST_PROSE);
  const logRows = clamp(height - 19, 3, 7);
  const mostRows = clamp(messageLines(frame.latest, logWidth).length, logRows, height - 2 - LEAST_MAP_ROWS);
  const messages = frame.log.show(logWidth, logRows).slice(-mostRows);
  const logTop = height - 1 - Math.max(logRows, messages.length);
  for (const [row, line] of messages.entries()) surface.write(1, logTop + row, line);

  const panelWidth = width >= NARROWEST_WITH_PANEL ? PANEL_WIDTH : 0;
  frame.drawMap({ x: 1, y: 1, width: width - panelWidth - 3, height: logTop - 1 });
  if (panelWidth > 0) {
    const panel = view.ending ? endingPanel(view, frame.showsBestWay) : playingPanel(view);
    for (const [row, line] of panel.slice(0, logTop - 2).entries()) surface.write(width - panelWidth, row + 2, line);
  }

  surface.fill({ x: 0, y: height - 1, width, height: 1 }, "panel");
  surface.write(1, height - 1, fitted(frame.hints(), width - 2));
}

/** The key hints as one line. If it is too wide, the directions lose their names, and then every key does. */
function fitted(all: readonly string[], width: number): Line {
  const forms = [
    all,
    all.map((hint) => hint.replace(/ (?:north|east|south|west)$/, "")),
    all.map((hint) => hint.replace(/ .*/, "")),
  ];
  const lines = forms.map((form) => hints(form.join("  ")));
  return lines.find((line) => lineWidth(line) <= width) ?? lines.at(-1)!;
}
