import type { Cell } from "../../../kit/grid.ts";
import { type Board, MARKS, PLAYER_MARK } from "../board.ts";
import { boardDrawing } from "../drawing.ts";
import { drawnRows, ROOM_WIDTH } from "../text-map.ts";
import { FORMAT_LINE } from "./read-board.ts";
import { USUAL_GOLD } from "./read-marks.ts";

/** A file that reads back as the same board. */
export function writeBoard(board: Board): string {
  const markOf = (cell: Cell): string => {
    const amount = board.gold.get(cell) ?? USUAL_GOLD;
    return cell === board.start ? PLAYER_MARK : MARKS[board.things[cell]!] + (amount === USUAL_GOLD ? "" : amount);
  };
  const drawing = boardDrawing(board, board.start, (cell) => ({
    marks: Array.from(markOf(cell), (glyph) => ({ glyph, means: board.things[cell]! })),
  }));
  const roomWidth = [...board.gold.keys()].reduce((most, cell) => Math.max(most, markOf(cell).length), ROOM_WIDTH);
  const heading = [board.title, ...board.introduction, FORMAT_LINE].filter(Boolean);
  return [...heading, "", ...drawnRows(drawing, roomWidth), ""].join("\n");
}
