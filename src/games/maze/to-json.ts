import { walledSides } from "./board.ts";
import { chartDrawing, endingDrawing } from "./drawing.ts";
import type { MazeJson } from "./json-view.ts";
import { untriedSides } from "./rules/chart.ts";
import { bestWay } from "./solve/best-way.ts";
import { drawnRows } from "./text-map.ts";
import { type MazeView, validActions } from "./view.ts";
import { SIGNS } from "./words/signs.ts";

export function toJson(view: MazeView): MazeJson {
  const { chart, here, weapon, gold, tries, moves, ending } = view;
  return {
    map: drawnRows(chartDrawing(view)),
    walls: walledSides(here.walls),
    weapon,
    gold,
    here: here.cleared ? "nothing" : here.thing,
    position: { x: here.x, y: here.y },
    untried: untriedSides(chart, here),
    actions: validActions(view),
    ...(view.warnings && { warnings: here.signs.map((danger) => SIGNS[danger].name) }),
    tries,
    moves,
    ...(ending && { board: drawnRows(endingDrawing(ending)), survival: bestWay(ending.board)?.survival ?? 0 }),
  };
}
