import type { Rect, Size } from "../../kit/grid.ts";
import { clamp } from "../../kit/numbers.ts";

export interface Regions {
  readonly log: Rect;
  /** Shows the level without its top and bottom rows, which are always blank rock. */
  readonly map: Rect;
  readonly status: Rect;
  readonly panel: Rect | undefined;
}

const STATUS_ROWS = 3;
const LOG_ROWS = { least: 2, most: 10 } as const;
const PANEL_COLUMNS = { least: 20, most: 40 } as const;
const USUAL_WIDTH = 80;

/** At 80x24 the level fits exactly. Spare rows lengthen the log, and spare columns make a side panel. */
export function regionsOf(screen: Size, level: Size): Regions {
  const spareColumns = screen.width - USUAL_WIDTH;
  const wanted = clamp(screen.width - level.width, PANEL_COLUMNS.least, PANEL_COLUMNS.most);
  const panelWidth = spareColumns >= PANEL_COLUMNS.least ? wanted : 0;
  const width = Math.min(Math.max(level.width, USUAL_WIDTH), screen.width - panelWidth);
  const mapRows = Math.min(level.height - 2, screen.height - STATUS_ROWS - LOG_ROWS.least);
  const logRows = Math.min(LOG_ROWS.most, screen.height - STATUS_ROWS - mapRows);
  return {
    log: { x: 0, y: 0, width, height: logRows },
    map: { x: 0, y: logRows, width, height: mapRows },
    status: { x: 0, y: logRows + mapRows, width, height: STATUS_ROWS },
    panel: panelWidth > 0 ? { x: width, y: 0, width: panelWidth, height: screen.height } : undefined,
  };
}
