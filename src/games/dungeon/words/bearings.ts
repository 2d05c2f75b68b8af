import type { Point } from "../../../kit/grid.ts";

/** "2 north, 14 west" */
export function bearing(from: Point, to: Point): string {
  const parts = [
    to.y !== from.y && `${Math.abs(to.y - from.y)} ${to.y < from.y ? "north" : "south"}`,
    to.x !== from.x && `${Math.abs(to.x - from.x)} ${to.x < from.x ? "west" : "east"}`,
  ];
  return parts.filter(Boolean).join(", ") || "here";
}
