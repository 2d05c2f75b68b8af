// A pack's terrain. Its `look` chooses the painter, and its colour is its own.

import type { Cell, Point, Size } from "../../kit/grid.ts";
import { cellAt, DIRECTIONS, pointOf } from "../../kit/grid.ts";
import { type CellCanvas, noiseAt } from "./cell-canvas.ts";
import type { MapScene, SceneFeature } from "./map-scene.ts";

type Painter = (canvas: CellCanvas, feature: SceneFeature, strength: number) => void;

function paintLiquid(canvas: CellCanvas, feature: SceneFeature, strength: number): void {
  const { context } = canvas;
  const { x, y, width, height } = canvas.rectOf(feature);
  canvas.fill(feature, canvas.colour(feature.ink, 0.38 * strength));
  context.strokeStyle = canvas.colour(feature.ink, 0.9 * strength);
  context.lineWidth = canvas.lineWidth;
  context.lineCap = "round";
  for (const ripple of [0, 1]) {
    const left = x + width * (0.08 + 0.3 * noiseAt(feature, ripple));
    const top = y + height * (0.28 + 0.38 * ripple + 0.1 * noiseAt(feature, ripple + 2));
    context.beginPath();
    context.moveTo(left, top);
    context.bezierCurveTo(
      left + width * 0.2,
      top - height * 0.14,
      left + width * 0.3,
      top + height * 0.14,
      left + width * 0.52,
      top,
    );
    context.stroke();
  }
}

function paintFlame(canvas: CellCanvas, feature: SceneFeature, strength: number): void {
  const { context } = canvas;
  const { x, y, width, height } = canvas.rectOf(feature);
  const tongue = (middle: number, size: number, lean: number, colour: string): void => {
    const [footX, footY] = [x + width * middle, y + height * 0.94];
    const [half, tall] = [width * 0.42 * size, height * 0.95 * size];
    context.beginPath();
    context.moveTo(footX, footY);
    context.bezierCurveTo(
      footX - half * 1.5,
      footY - tall * 0.2,
      footX - half * 0.3,
      footY - tall * 0.6,
      footX + lean * half,
      footY - tall,
    );
    context.bezierCurveTo(footX + half * 0.3, footY - tall * 0.6, footX + half * 1.5, footY - tall * 0.2, footX, footY);
    context.fillStyle = colour;
    context.fill();
  };
  const lean = noiseAt(feature) - 0.5;
  canvas.fill(feature, canvas.colour("danger", 0.55 * strength));
  tongue(0.24, 0.55 + 0.2 * noiseAt(feature, 1), -0.6, canvas.colour("red", strength));
  tongue(0.76, 0.55 + 0.2 * noiseAt(feature, 2), 0.6, canvas.colour("red", strength));
  tongue(0.5, 1, lean, canvas.colour(feature.ink, strength));
  // The heart of a flame is pale in every theme, where the theme's own yellow may be dark.
  tongue(0.5, 0.5, lean, `rgb(255 238 160 / ${strength})`);
}

function paintCloud(canvas: CellCanvas, feature: SceneFeature, strength: number): void {
  const { context } = canvas;
  const { x, y, width, height } = canvas.rectOf(feature);
  context.fillStyle = canvas.colour(feature.ink, 0.17 * strength);
  for (let puff = 0; puff < 4; puff++) {
    context.beginPath();
    const centre = [x + width * noiseAt(feature, puff), y + height * (0.1 + 0.8 * noiseAt(feature, puff + 4))] as const;
    context.arc(...centre, width * (0.3 + 0.22 * noiseAt(feature, puff + 8)), 0, 2 * Math.PI);
    context.fill();
  }
  canvas.write(feature, feature.glyph, canvas.colour(feature.ink, 0.6 * strength), 0.5, false);
}

/** Each crack runs from the cell's middle to an edge, so those of neighbouring cells seem to join. */
function paintCracks(canvas: CellCanvas, feature: SceneFeature, strength: number): void {
  const { context } = canvas;
  const { x, y, width, height } = canvas.rectOf(feature);
  const near = (share: number, salt: number): number => share + (noiseAt(feature, salt) - 0.5) * 0.36;
  const middle = [x + width * near(0.5, 0), y + height * near(0.5, 1)] as const;
  context.beginPath();
  for (const [index, step] of [DIRECTIONS.north, DIRECTIONS.east, DIRECTIONS.south, DIRECTIONS.west].entries()) {
    context.moveTo(...middle);
    context.lineTo(x + width * near(0.5 + step.x / 4, index + 2), y + height * near(0.5 + step.y / 4, index + 6));
    context.lineTo(x + (width * (1 + step.x)) / 2, y + (height * (1 + step.y)) / 2);
  }
  context.lineWidth = canvas.lineWidth * 1.3;
  context.strokeStyle = canvas.colour(feature.ink, 0.8 * strength);
  context.stroke();
}

function paintStones(canvas: CellCanvas, feature: SceneFeature, strength: number): void {
  for (let stone = 0; stone < 7; stone++) {
    const size = 0.26 + 0.2 * noiseAt(feature, stone);
    const [left, top] = [noiseAt(feature, stone + 7) * (1 - size), noiseAt(feature, stone + 14) * (1 - size)];
    canvas.fill(feature, canvas.colour("paper", 0.7), left + 0.04, top + 0.05, size, size * 0.8);
    canvas.fill(feature, canvas.colour(feature.ink, (0.55 + 0.06 * stone) * strength), left, top, size, size * 0.8);
  }
}

/** Something solid stands on a slab, which tells it from what can be walked over. */
function paintGlyph(canvas: CellCanvas, feature: SceneFeature, strength: number): void {
  canvas.fill(feature, canvas.colour(feature.ink, (feature.isSolid ? 0.34 : 0.12) * strength), 0.05, 0.05, 0.9, 0.9);
  if (feature.isSolid) canvas.outline(feature, canvas.colour(feature.ink, 0.6 * strength));
  canvas.write(feature, feature.glyph, canvas.colour(feature.ink, strength), 0.76);
}

const PAINTERS: Readonly<Record<SceneFeature["look"], Painter>> = {
  liquid: paintLiquid,
  flame: paintFlame,
  cloud: paintCloud,
  cracks: paintCracks,
  stones: paintStones,
  glyph: paintGlyph,
};

export function paintFeatures(canvas: CellCanvas, level: MapScene): void {
  const isLit = (place: Point): boolean => level.lit[cellAt(level, place)] === 1;
  for (const feature of level.features) {
    if (canvas.isTiny) canvas.fill(feature, canvas.colour(feature.ink, 0.55));
    else PAINTERS[feature.look](canvas, feature, isLit(feature) ? 1 : 0.6);
  }
  if (canvas.isTiny) return;
  for (const feature of level.features)
    if (feature.glows && isLit(feature)) canvas.glow(feature, feature.ink, 1.8, canvas.isLight ? 0.05 : 0.12);
}

export function paintHeard(canvas: CellCanvas, level: Size, cells: readonly Cell[]): void {
  for (const cell of cells) canvas.fill(pointOf(level, cell), canvas.colour("magenta", 0.11));
}
