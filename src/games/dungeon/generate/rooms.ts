import type { Rect, Size } from "../../../kit/grid.ts";
import { between, type Random } from "../../../kit/random.ts";

const FEWEST_ROOMS = 6;
const SMALLEST: Size = { width: 4, height: 3 };
const LARGEST: Size = { width: 13, height: 6 };
const TRIES = 120;

/** Rock between rooms: enough for each to keep its own wall. */
const GAP = 2;

/** Scatters rooms that do not touch. It starts again in the rare case that the first few leave no space for six. */
export function scatterRooms(random: Random, level: Size): Rect[] {
  const wanted = between(random, 8, 11);
  const rooms: Rect[] = [];
  for (let tries = 0; tries < TRIES && rooms.length < wanted; tries++) {
    const width = between(random, SMALLEST.width, LARGEST.width);
    const height = between(random, SMALLEST.height, LARGEST.height);
    // Rooms keep off the first and last rows, where the border would be their wall and a small screen would hide it.
    const room = {
      x: between(random, 1, level.width - width - 1),
      y: between(random, 2, level.height - height - 2),
      width,
      height,
    };
    if (!rooms.some((other) => overlap(grown(room, GAP), other))) rooms.push(room);
  }
  return rooms.length >= FEWEST_ROOMS ? rooms : scatterRooms(random, level);
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
