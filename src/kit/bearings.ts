// Where one place is from another, as it is told to a player and as a player types it back.
import { DIRECTIONS, directionNamed, type Point } from "./grid.ts";

/** "2 north, 14 west" */
export function bearing(from: Point, to: Point): string {
  const parts = [
    to.y !== from.y && `${Math.abs(to.y - from.y)} ${to.y < from.y ? "north" : "south"}`,
    to.x !== from.x && `${Math.abs(to.x - from.x)} ${to.x < from.x ? "west" : "east"}`,
  ];
  return parts.filter(Boolean).join(", ") || "here";
}

/** The place that "2 north, 14 west", "2n 14w" or "north 2 west 14" leads to. */
export function placeAtBearing(from: Point, text: string): Point | undefined {
  const parts = text.match(/\d+|[^\d\s,.]+/g)?.filter((part) => part !== "and") ?? [];
  if (parts.length === 0 || parts.length % 2 === 1) return undefined;
  const place = { x: from.x, y: from.y };
  for (let at = 0; at < parts.length; at += 2) {
    const pair = parts.slice(at, at + 2);
    const [count, way] = [pair.find((part) => /^\d{1,6}$/.test(part)), pair.map(directionNamed).find(Boolean)];
    if (!count || !way) return undefined;
    place.x += DIRECTIONS[way].x * Number(count);
    place.y += DIRECTIONS[way].y * Number(count);
  }
  return place;
}
