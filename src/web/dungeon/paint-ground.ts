// Rock and floor. Each hardness has its own masonry as well as its own shade, so that colour is not the only sign.
import { isFloor, Tile, tileGlyph } from "../../games/dungeon/layout.ts";
import { cellAt, type Point } from "../../kit/grid.ts";
import { tileStyle } from "../../ui/dungeon/map.ts";
import { type Brush, grain } from "./brush.ts";
import type { Tableau } from "./tableau.ts";

const shade = (opacity: number): string => `rgb(0 0 0 / ${opacity})`;
const shine = (opacity: number): string => `rgb(255 255 255 / ${opacity})`;

/** The floor's own markings are left out from under a piece, where they would clutter its glyph. */
export function paintGround(brush: Brush, level: Tableau, place: Point, isOccupied: boolean): void {
  const cell = cellAt(level, place);
  const tile = level.tiles[cell]!;
  if (tile === Tile.unknown) return;
  const isLit = level.lit[cell] === 1;
  const { ink = "text", background: ground = "paper" } = tileStyle(tile, isLit, level.style);
  if (isFloor(tile)) {
    brush.fill(place, brush.colour(isLit ? ground : "panel"));
    if (brush.isTiny) brush.fill(place, brush.colour(ink, tile < Tile.up ? 0.6 : 1));
    else if (!isOccupied || tile >= Tile.up) paintFloor(brush, place, tile, (opacity) => brush.colour(ink, opacity));
    if (tile >= Tile.up && !isOccupied && !brush.isTiny) brush.write(place, tileGlyph(tile), brush.colour(ink));
    if (level.tiles[cell - level.width]! >= Tile.softRock)
      brush.fill(place, shade(brush.isLight ? 0.08 : 0.3), 0, 0, 1, 0.16);
    return;
  }
  brush.fill(place, brush.colour(ground));
  if (brush.isTiny) return;
  const strength = brush.isLight ? 0.5 : 1;
  if (!isLit) brush.fill(place, brush.colour("seenFloor", 0.16));
  brush.fill(place, shade(grain(place) * 0.1 * strength));
  paintMasonry(brush, place, tile, shade(0.3 * strength));
  if (tile === Tile.hollow && !isOccupied) brush.write(place, "+", brush.colour("bright", 0.6), 0.6);
  const facesFloor = (step: number): boolean => isFloor(level.tiles[cell + step] ?? Tile.unknown);
  // The light comes from above, and the wall's face is towards the player.
  if (facesFloor(level.width)) brush.fill(place, shade(0.26 * strength), 0, 0.76, 1, 0.24);
  const edge = brush.isLight ? shade(0.3) : shine(isLit ? 0.26 : 0.17);
  if (facesFloor(level.width)) brush.fill(place, edge, 0, 0.76, 1, 0);
  if (facesFloor(-level.width)) brush.fill(place, edge, 0, 0, 1, 0);
  if (facesFloor(-1)) brush.fill(place, edge, 0, 0, 0, 1);
  if (facesFloor(1)) brush.fill(place, edge, 1, 0, 0, 1);
}

function paintFloor(brush: Brush, place: Point, tile: number, ink: (opacity: number) => string): void {
  if (tile === Tile.room) {
    brush.fill(place, ink(0.02 + grain(place) * 0.04));
    brush.fill(place, ink(0.07), 0, 1, 1, 0);
    brush.fill(place, ink(0.07), 1, 0, 0, 1);
    brush.fill(place, ink(0.5), 0.46, 0.47, 0.09, 0.075);
  } else if (tile === Tile.corridor) {
    for (let stone = 0; stone < 4; stone++) {
      const [left, top] = [
        (stone % 2) * 0.46 + grain(place, stone) * 0.2,
        (stone >> 1) * 0.44 + grain(place, stone + 4) * 0.24,
      ];
      brush.fill(place, ink(0.14 + grain(place, stone + 8) * 0.14), left + 0.06, top + 0.1, 0.2, 0.11);
    }
  } else {
    brush.fill(place, ink(0.16));
    brush.outline(place, ink(0.7));
  }
}

function paintMasonry(brush: Brush, place: Point, tile: number, joint: string): void {
  if (tile === Tile.softRock) {
    for (let pebble = 0; pebble < 5; pebble++) {
      brush.fill(
        place,
        pebble % 3 ? joint : shine(0.1),
        grain(place, pebble + 1) * 0.9,
        grain(place, pebble + 9) * 0.9,
        0.1,
        0.07,
      );
    }
    return;
  }
  brush.fill(place, joint, 0, 1, 1, 0);
  if (tile === Tile.firmRock) {
    brush.fill(place, joint, 0, 0.47, 1, 0);
    brush.fill(place, joint, 0.25, 0, 0, 0.47);
    brush.fill(place, joint, 0.75, 0.5, 0, 0.46);
    return;
  }
  brush.fill(place, joint, 1, 0, 0, 1);
  brush.fill(place, shine(0.14), 0, 0, 1, 0);
  brush.fill(place, shine(0.14), 0, 0, 0, 1);
  if (tile === Tile.bedrock) brush.fill(place, joint, 0.25, 0.28, 0.46, 0.42);
}
