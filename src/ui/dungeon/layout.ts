import { spritesOf } from "../../games/dungeon/sprites.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { cellAt, pointOf, type Rect } from "../../kit/grid.ts";
import type { Message } from "../../kit/message.ts";
import { hints, type Line, lineWidth } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import { Keymap } from "../keys/keymap.ts";
import { MessageLog } from "../log.ts";
import type { Pointer } from "./dungeon-ui.ts";
import { MapPane } from "./map.ts";
import { type Regions, regionsOf } from "./regions.ts";
import { drawSidePanel } from "./side-panel.ts";
import { drawStatus } from "./status.ts";

/** All that the dungeon's screen shows. */
interface Shown {
  readonly view: DungeonView;
  readonly log: MessageLog;
  readonly keys: Keymap;
  readonly pointer?: Pointer | undefined;
  /** It takes the place of the key hints. */
  readonly hint?: Line | undefined;
}

/** The dungeon on a grid of cells: messages, the map and the hero's status. */
export function drawDungeon(surface: Surface, map: MapPane, shown: Shown): void {
  const { view, pointer, keys, hint } = shown;
  const regions = regionsOf(surface, view);
  map.draw(surface, regions.map, view, pointer?.at ?? view.hero, pointer?.heard);
  drawStatus(surface, regions.status, view, keys, hint);
  if (regions.panel) drawSidePanel(surface, regions.panel, view);
  if (pointer) {
    const taken = new Set(spritesOf(view, false).map((sprite) => cellAt(view, sprite)));
    for (const cell of pointer.affected.filter((each) => !taken.has(each))) {
      const glyph = view.featuresAt(cell)[0]?.glyph ?? "+";
      map.put(surface, pointOf(view, cell), glyph, { ink: "accent", background: "selection" });
    }
    map.put(surface, pointer.at, "*", { ink: "bright", background: "selection", bold: true });
    drawRows(surface, regions.log, inTwoRows(pointer.caption, regions.log.width - 1));
  } else {
    drawMessages(surface, regions, map.onScreen(view.hero).y, shown);
  }
}

/** One moment by itself, for a replay. */
export function drawDungeonStill(surface: Surface, view: DungeonView, messages: readonly Message[]): void {
  const log = new MessageLog();
  log.add(messages);
  drawDungeon(surface, new MapPane(), { view, log, keys: new Keymap([]), hint: [] });
}

/** Messages that do not fit the log are drawn over the map, on the side away from the hero, until the next key. */
function drawMessages(surface: Surface, regions: Regions, heroRow: number, { log, keys }: Shown): void {
  const { map } = regions;
  const lines = log.show(regions.log.width - 2, regions.log.height);
  drawRows(surface, regions.log, lines.slice(0, regions.log.height));
  const rest = lines.slice(regions.log.height);
  if (rest.length === 0) return;

  const [above, below] = [heroRow - map.y - 1, map.y + map.height - heroRow - 2];
  const atTop = rest.length <= above - 2 || above >= below;
  const room = atTop ? above : below;
  const more = hints(keys.hint("There is more: {messages} shows it all.") || "There is more in past messages.");
  const shown = rest.length <= room ? rest : [...rest.slice(0, room - 1), more];
  const area = { ...map, y: atTop ? map.y : map.y + map.height - shown.length, height: shown.length };
  surface.fill(area, "panel");
  drawRows(surface, area, shown);
}

/** Rows that end at the bottom of an area, next to the map. */
function drawRows(surface: Surface, area: Rect, lines: readonly Line[]): void {
  for (const [row, line] of lines.entries()) {
    surface.write(area.x + 1, area.y + area.height - lines.length + row, line, area.width - 1);
  }
}

/** A caption that is too long puts its last part on a row of its own. */
function inTwoRows(caption: Line, width: number): Line[] {
  const parts = caption.filter(({ text }) => text !== "");
  return lineWidth(parts) <= width ? [parts] : [parts.slice(0, -1), parts.slice(-1)];
}
