import type { Point, Size } from "../../kit/grid.ts";
import { clamp } from "../../kit/numbers.ts";
import type { MapLayout } from "./cell-canvas.ts";

/** A cell's width, to its height. */
const CELL_SHAPE = 0.82;
/** The range of a cell's height, in CSS pixels. The least is what a finger can hit. */
const CELL_HEIGHTS = { least: 26, most: 40 } as const;
/** The focus is kept this share of the window away from its edges. */
const MARGIN = 0.38;
/** A window of fewer cells than this may scroll past the edge of the level. */
const SMALL_WINDOW = 18;
/** The share of the way to its goal that the camera has still to go after a millisecond. */
const LAG = 0.982;

/** The whole level, as large as fits, in the middle. */
export function fitWholeLevel(level: Size, canvas: Size): MapLayout {
  const width = Math.max(1, Math.floor(Math.min(canvas.width / level.width, canvas.height / level.height)));
  const cell = { width, height: Math.max(1, Math.floor(Math.min(width * 1.45, canvas.height / level.height))) };
  const origin = {
    x: (canvas.width - cell.width * level.width) >> 1,
    y: (canvas.height - cell.height * level.height) >> 1,
  };
  return { cell, origin };
}

/** Follows a place across a level that is larger than its window. Its own positions are in cells. */
export class Camera {
  private at: Point | undefined;
  private goal: Point | undefined;
  private dragged = false;

  get isMoving(): boolean {
    return this.at?.x !== this.goal?.x || this.at?.y !== this.goal?.y;
  }

  /** Makes the next frame jump to its place, instead of gliding there. */
  cut(): void {
    this.at = this.goal = undefined;
    this.dragged = false;
  }

  /** Moves the camera by hand. It stays there until `follow` is called. */
  drag(by: Point): void {
    if (!this.at) return;
    this.at = this.goal = { x: this.at.x - by.x, y: this.at.y - by.y };
    this.dragged = true;
  }

  follow(): void {
    this.dragged = false;
  }

  /** Moves towards the focus for `elapsed` milliseconds, which may be infinite, and gives the layout there. */
  frame(focus: Point, level: Size, canvas: Size, elapsed: number): MapLayout {
    const { least, most } = CELL_HEIGHTS;
    const height = Math.round(clamp(canvas.height / level.height, least * devicePixelRatio, most * devicePixelRatio));
    const cell = { width: Math.round(height * CELL_SHAPE), height };
    const along = (axis: keyof Point, side: keyof Size): [at: number, goal: number] => {
      const [shown, middle] = [canvas[side] / cell[side], focus[axis] + 0.5];
      const slack = this.dragged ? level[side] : shown * (0.5 - MARGIN);
      const wanted = clamp(this.goal?.[axis] ?? middle, middle - slack, middle + slack);
      // A small window may look well past the level's edge, so that the hero is never under a caption or a thumb.
      const edge = shown < SMALL_WINDOW ? 0 : shown / 2 - 1;
      const goal = shown + 1.5 >= level[side] ? level[side] / 2 : clamp(wanted, edge, level[side] - edge);
      const left = ((this.at?.[axis] ?? goal) - goal) * LAG ** elapsed;
      return [Math.abs(left) < 0.03 ? goal : goal + left, goal];
    };
    const [[x, goalX], [y, goalY]] = [along("x", "width"), along("y", "height")];
    this.at = { x, y };
    this.goal = { x: goalX, y: goalY };
    return {
      cell,
      origin: { x: Math.round(canvas.width / 2 - x * cell.width), y: Math.round(canvas.height / 2 - y * cell.height) },
    };
  }
}
