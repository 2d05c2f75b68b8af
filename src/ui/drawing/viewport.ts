import type { Point, Size } from "../../kit/grid.ts";
import { clamp } from "../../kit/numbers.ts";

/** The part of a map that a window shows. It jumps only when its focus nears an edge, so most steps redraw little. */
export class Viewport {
  private corner: Point = { x: 0, y: 0 };

  /** Returns the map position of the window's top-left cell. */
  follow(focus: Point, map: Size, window: Size): Point {
    this.corner = {
      x: scrolled(this.corner.x, focus.x, map.width, window.width),
      y: scrolled(this.corner.y, focus.y, map.height, window.height),
    };
    return this.corner;
  }
}

function scrolled(start: number, focus: number, total: number, shown: number): number {
  const margin = shown >> 2;
  const nearEdge = focus < start + margin || focus >= start + shown - margin;
  return clamp(nearEdge ? focus - (shown >> 1) : start, 0, total - shown);
}
