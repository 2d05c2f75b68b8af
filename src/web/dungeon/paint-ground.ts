// Rock and floor. Each hardness has its own masonry as well as its own shade, so that colour is not the only sign.

import type { TerrainKind } from "../../games/dungeon/terrain.ts";
import { isFloor, terrainAt } from "../../games/dungeon/terrain.ts";
import { cellAt, type Point } from "../../kit/grid.ts";
import { screenGlyph, terrainStyle } from "../../ui/dungeon/map.ts";
import { type CellCanvas, noiseAt } from "./cell-canvas.ts";
import type { MapScene } from "./map-scene.ts";

const shade = (opacity: number): string => `rgb(0 0 0 / ${opacity})`;
const shine = (opacity: number): string => `rgb(255 255 255 / ${opacity})`;

/** The floor's own markings are left out from under a sprite, where they would clutter its glyph. */
export function paintGround(canvas: CellCanvas, level: MapScene, place: Point, isOccupied: boolean): void {
  const cell = cellAt(level, place);
  const terrain = terrainAt(level.tiles, cell);
  if (terrain.id === "unknown") return;
  const isLit = level.lit[cell] === 1;
  const { ink = "text", background = "paper" } = terrainStyle(terrain, isLit, level.style);
  if (isFloor(level.tiles, cell)) {
    canvas.fill(place, canvas.colour(isLit ? background : "panel"));
    if (canvas.isTiny) canvas.fill(place, canvas.colour(ink, terrain.stairs ? 1 : 0.6));
    else if (!isOccupied || terrain.stairs)
      paintFloor(canvas, place, terrain, (opacity) => canvas.colour(ink, opacity));
    if (terrain.stairs && !isOccupied && !canvas.isTiny) canvas.write(place, terrain.glyph, canvas.colour(ink));
    if (!isFloor(level.tiles, cell - level.width) && terrainAt(level.tiles, cell - level.width).id !== "unknown")
      canvas.fill(place, shade(canvas.isLight ? 0.08 : 0.3), 0, 0, 1, 0.16);
    return;
  }
  canvas.fill(place, canvas.colour(background));
  if (canvas.isTiny) return;
  const strength = canvas.isLight ? 0.5 : 1;
  if (!isLit) canvas.fill(place, canvas.colour("seenFloor", 0.16));
  canvas.fill(place, shade(noiseAt(place) * 0.1 * strength));
  paintMasonry(canvas, place, terrain, shade(0.3 * strength));
  if (terrain.id === "sealed-vault" && !isOccupied)
    canvas.write(place, screenGlyph(terrain), canvas.colour("bright", 0.6), 0.6);
  const facesFloor = (step: number): boolean => isFloor(level.tiles, cell + step);
  // The light comes from above, and the wall's face is towards the player.
  if (facesFloor(level.width)) canvas.fill(place, shade(0.26 * strength), 0, 0.76, 1, 0.24);
  const edge = canvas.isLight ? shade(0.3) : shine(isLit ? 0.26 : 0.17);
  if (facesFloor(level.width)) canvas.fill(place, edge, 0, 0.76, 1, 0);
  if (facesFloor(-level.width)) canvas.fill(place, edge, 0, 0, 1, 0);
  if (facesFloor(-1)) canvas.fill(place, edge, 0, 0, 0, 1);
  if (facesFloor(1)) canvas.fill(place, edge, 1, 0, 0, 1);
}

function paintFloor(canvas: CellCanvas, place: Point, { id }: TerrainKind, ink: (opacity: number) => string): void {
  if (id === "room") {
    canvas.fill(place, ink(0.02 + noiseAt(place) * 0.04));
    canvas.fill(place, ink(0.07), 0, 1, 1, 0);
    canvas.fill(place, ink(0.07), 1, 0, 0, 1);
    canvas.fill(place, ink(0.5), 0.46, 0.47, 0.09, 0.075);
  } else if (id === "corridor") {
    for (let stone = 0; stone < 4; stone++) {
      const [left, top] = [
        (stone % 2) * 0.46 + noiseAt(place, stone) * 0.2,
        (stone >> 1) * 0.44 + noiseAt(place, stone + 4) * 0.24,
      ];
      canvas.fill(place, ink(0.14 + noiseAt(place, stone + 8) * 0.14), left + 0.06, top + 0.1, 0.2, 0.11);
    }
  } else {
    canvas.fill(place, ink(0.16));
    canvas.outline(place, ink(0.7));
  }
}

function paintMasonry(canvas: CellCanvas, place: Point, { id }: TerrainKind, joint: string): void {
  if (id === "soft-rock") {
    for (let pebble = 0; pebble < 5; pebble++) {
      canvas.fill(
        place,
        pebble % 3 ? joint : shine(0.1),
        noiseAt(place, pebble + 1) * 0.9,
        noiseAt(place, pebble + 9) * 0.9,
        0.1,
        0.07,
      );
    }
    return;
  }
  canvas.fill(place, joint, 0, 1, 1, 0);
  if (id === "firm-rock") {
    canvas.fill(place, joint, 0, 0.47, 1, 0);
    canvas.fill(place, joint, 0.25, 0, 0, 0.47);
    canvas.fill(place, joint, 0.75, 0.5, 0, 0.46);
    return;
  }
  canvas.fill(place, joint, 1, 0, 0, 1);
  canvas.fill(place, shine(0.14), 0, 0, 1, 0);
  canvas.fill(place, shine(0.14), 0, 0, 0, 1);
  if (id === "bedrock") canvas.fill(place, joint, 0.25, 0.28, 0.46, 0.42);
}
