// The title screen's scene: a lamplit room, and a monster that has nearly dug its way in.
import { Tile } from "../../games/dungeon/layout.ts";
import { type Point, pointOf, type Size } from "../../kit/grid.ts";
import type { Ink } from "../../ui/drawing/theme.ts";
import { type Framing, grain } from "./brush.ts";
import type { Piece, Tableau } from "./tableau.ts";

const PLAN = [
  "                                                                       ",
  "   .......                                            ........         ",
  "   .......#####                 .........             ........#####    ",
  "   ...<...    #                 ......!..        #####....>...    #    ",
  "   .......    ######        ##w^....@....#########    ........    ##   ",
  "      #            ##########   .........                          #   ",
  "  #####                         ..$......                    #######   ",
  "                                                                       ",
];

const PIECES: Readonly<Record<string, [Ink, Piece["role"]]>> = {
  "@": ["bright", "hero"],
  w: ["red", "monster"],
  "!": ["magenta", "object"],
  $: ["yellow", "object"],
};
const TILES: Readonly<Record<string, Tile>> = { "#": Tile.corridor, w: Tile.corridor, "<": Tile.up, ">": Tile.down };
const LAMP_REACH = 7;

export function titleScene(): Tableau {
  const size = { width: PLAN[0]!.length, height: PLAN.length };
  const marks = PLAN.flatMap((row) => [...row.padEnd(size.width)]);
  const placeOf = (cell: number): Point => pointOf(size, cell);
  const lamp = { ...placeOf(marks.indexOf("@")), reach: LAMP_REACH };
  const rock = ({ x, y }: Point): number => Tile.softRock + Math.floor(grain({ x: (x + y) >> 2, y: y >> 1 }) * 2.4);
  return {
    ...size,
    lamp,
    style: "rooms",
    tiles: Uint8Array.from(marks, (mark, cell) =>
      " ^".includes(mark) ? rock(placeOf(cell)) : (TILES[mark] ?? Tile.room),
    ),
    lit: Uint8Array.from(marks, (_, cell) =>
      Number(Math.hypot(placeOf(cell).x - lamp.x, (placeOf(cell).y - lamp.y) * 1.3) < LAMP_REACH + 0.5),
    ),
    pieces: marks.flatMap((glyph, cell) =>
      PIECES[glyph] ? { ...placeOf(cell), glyph, ink: PIECES[glyph][0], role: PIECES[glyph][1] } : [],
    ),
    marked: [],
    shaking: [marks.indexOf("^")],
  };
}

/** Frames the scene to the canvas's full height, and crops its sides. */
export function acrossTheMiddle(level: Size, canvas: Size): Framing {
  const height = Math.ceil(canvas.height / level.height);
  const width = Math.round(height * 0.82);
  return { cell: { width, height }, origin: { x: (canvas.width - width * (level.width - 1)) >> 1, y: 0 } };
}
