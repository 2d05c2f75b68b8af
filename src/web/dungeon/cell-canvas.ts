import type { Point, Rect, Size } from "../../kit/grid.ts";
import { type Ink, THEMES, type Theme } from "../../ui/drawing/theme.ts";
import { cssColour } from "../host/preferences.ts";

export const MAP_FONT = '"IBM Plex Mono", monospace';

/** Where a level lies on a canvas, in the screen's own pixels. Both are whole numbers, so that every edge is sharp. */
export interface MapLayout {
  readonly cell: Size;
  /** The level's top-left corner. */
  readonly origin: Point;
}

/** Draws on a canvas by the cells of a level and the inks of a theme. */
export class CellCanvas {
  readonly cell: Size;
  /** The width of a fine line. */
  readonly lineWidth: number;
  readonly isLight: boolean;
  private readonly origin: Point;

  constructor(
    readonly context: CanvasRenderingContext2D,
    { cell, origin }: MapLayout,
    private readonly theme: Theme,
  ) {
    this.cell = cell;
    this.origin = origin;
    this.lineWidth = Math.max(1, Math.round(cell.height / 26));
    this.isLight = theme === THEMES.light;
  }

  /** Too small for glyphs or texture. */
  get isTiny(): boolean {
    return this.cell.height < 10 * devicePixelRatio;
  }

  colour(ink: Ink, opacity = 1): string {
    const alpha = Math.round(Math.max(0, Math.min(1, opacity)) * 255);
    return cssColour(this.theme[ink]) + alpha.toString(16).padStart(2, "0");
  }

  rectOf({ x, y }: Point): Rect {
    return { x: this.origin.x + x * this.cell.width, y: this.origin.y + y * this.cell.height, ...this.cell };
  }

  middleOf({ x, y }: Point): Point {
    return this.rectOf({ x: x + 0.5, y: y + 0.5 });
  }

  /** The places of a level that fall on the canvas. */
  *placesOn(level: Size): Generator<Point> {
    const { cell, origin, context } = this;
    const [left, top] = [Math.floor(-origin.x / cell.width), Math.floor(-origin.y / cell.height)];
    const right = Math.min(level.width, (context.canvas.width - origin.x) / cell.width);
    const bottom = Math.min(level.height, (context.canvas.height - origin.y) / cell.height);
    for (let y = Math.max(0, top); y < bottom; y++) for (let x = Math.max(0, left); x < right; x++) yield { x, y };
  }

  /** Fills part of a cell, given in shares of it. No side is thinner than one line. */
  fill(place: Point, colour: string, left = 0, top = 0, width = 1, height = 1): void {
    const { x, y } = this.rectOf(place);
    const { cell, lineWidth, context } = this;
    const [across, down] = [
      Math.max(lineWidth, Math.round(width * cell.width)),
      Math.max(lineWidth, Math.round(height * cell.height)),
    ];
    context.fillStyle = colour;
    context.fillRect(
      x + Math.min(Math.round(left * cell.width), cell.width - across),
      y + Math.min(Math.round(top * cell.height), cell.height - down),
      across,
      down,
    );
  }

  outline(place: Point, colour: string, lineWidths = 1): void {
    const { x, y, width, height } = this.rectOf(place);
    const { context } = this;
    context.lineWidth = lineWidths * this.lineWidth;
    context.strokeStyle = colour;
    context.strokeRect(
      x + context.lineWidth / 2,
      y + context.lineWidth / 2,
      width - context.lineWidth,
      height - context.lineWidth,
    );
  }

  /** `size` is a share of a cell's height. An edge in the paper's colour makes it stand out from any ground. */
  write(place: Point, text: string, colour: string, size = 0.82, isEdged = true): void {
    const { x, y } = this.middleOf(place);
    const { context, cell } = this;
    const pixels = Math.round(cell.height * size);
    const at = [Math.round(x), Math.round(y + pixels * 0.34)] as const;
    context.font = `600 ${pixels}px ${MAP_FONT}`;
    context.textAlign = "center";
    context.lineJoin = "round";
    context.lineWidth = this.lineWidth * 2;
    context.strokeStyle = this.colour("paper", 0.55);
    if (isEdged) context.strokeText(text, ...at);
    context.fillStyle = colour;
    context.fillText(text, ...at);
  }

  /** A round light that fades out over `reach` cells. */
  glow(place: Point, ink: Ink, reach: number, strength: number): void {
    const { x, y } = this.middleOf(place);
    const { context, cell } = this;
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, reach);
    for (const share of [0, 0.25, 0.5, 0.75, 1])
      gradient.addColorStop(share, this.colour(ink, strength * (1 - share) ** 1.6));
    context.save();
    context.setTransform(cell.width, 0, 0, cell.height, x, y);
    context.globalCompositeOperation = this.isLight ? "multiply" : "screen";
    context.fillStyle = gradient;
    context.fillRect(-reach, -reach, reach * 2, reach * 2);
    context.restore();
  }
}

/** A number from 0 to 1 that is always the same for one place, so that the stone does not shimmer. */
export function noiseAt({ x, y }: Point, salt = 0): number {
  const mixed = Math.imul(x * 7919 + y * 104_729 + salt * 1_299_709 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / (1 << 24);
}
