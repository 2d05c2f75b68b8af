// The title screen's scene: a lamplit room, and a monster that has nearly dug its way in.

import type { TerrainId } from "../../games/dungeon/terrain.ts";
import { TERRAIN } from "../../games/dungeon/terrain.ts";
import { type Point, pointOf, type Size } from "../../kit/grid.ts";
import type { Ink } from "../../ui/drawing/theme.ts";
import { type MapLayout, noiseAt } from "./cell-canvas.ts";
import type { MapScene, SceneSprite } from "./map-scene.ts";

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

const SPRITES: Readonly<Record<string, [Ink, SceneSprite["role"]]>> = {
  "@": ["bright", "hero"],
  w: ["red", "monster"],
  "!": ["magenta", "object"],
  $: ["yellow", "object"],
};
const FLOORS: Readonly<Record<string, TerrainId>> = {
  "#": "corridor",
  w: "corridor",
  "<": "stairs-up",
  ">": "stairs-down",
};
const ROCKS = ["soft-rock", "firm-rock", "hard-rock"] as const;
const LAMP_REACH = 7;

export function titleScene(): MapScene {
  const size = { width: PLAN[0]!.length, height: PLAN.length };
  const marks = PLAN.flatMap((row) => [...row.padEnd(size.width)]);
  const placeOf = (cell: number): Point => pointOf(size, cell);
  const lamp = { ...placeOf(marks.indexOf("@")), reach: LAMP_REACH };
  const rock = ({ x, y }: Point): TerrainId => ROCKS[Math.floor(noiseAt({ x: (x + y) >> 2, y: y >> 1 }) * 2.4)]!;
  return {
    ...size,
    lamp,
    style: "rooms",
    tiles: Uint8Array.from(
      marks,
      (mark, cell) => TERRAIN[" ^".includes(mark) ? rock(placeOf(cell)) : (FLOORS[mark] ?? "room")].code,
    ),
    lit: Uint8Array.from(marks, (_, cell) =>
      Number(Math.hypot(placeOf(cell).x - lamp.x, (placeOf(cell).y - lamp.y) * 1.3) < LAMP_REACH + 0.5),
    ),
    sprites: marks.flatMap((glyph, cell) =>
      SPRITES[glyph] ? { ...placeOf(cell), glyph, ink: SPRITES[glyph][0], role: SPRITES[glyph][1] } : [],
    ),
    features: [],
    heard: [],
    marked: [],
    shaking: [marks.indexOf("^")],
  };
}

/** Frames the scene to the canvas's full height, and crops its sides. */
export function acrossTheMiddle(level: Size, canvas: Size): MapLayout {
  const height = Math.ceil(canvas.height / level.height);
  const width = Math.round(height * 0.82);
  return { cell: { width, height }, origin: { x: (canvas.width - width * (level.width - 1)) >> 1, y: 0 } };
}
