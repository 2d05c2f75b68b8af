import type { Rect, Size } from "../../../kit/grid.ts";
import { between, type Random } from "../../../kit/random.ts";

export const FEWEST_ROOMS = 6;
const SMALLEST: Size = { width: 4, height: 3 };
const TRIES = 120;

/** Rock between rooms: enough for each to keep its own wall. */
const GAP = 2;

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function isClear(room: Rect, others: readonly Rect[]): boolean {
  const a = grown(room, GAP);
  return !others.some(
    (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
  );
}

/** Somewhere for a rectangle, with at least one cell of rock between it and the border. */
export function anywhere(random: Random, level: Size, { width, height }: Size): Rect {
  return {
    x: between(random, 2, level.width - width - 2),
    y: between(random, 2, level.height - height - 2),
    width,
    height,
  };
}

export function scatterRooms(random: Random, level: Size, taken: readonly Rect[], largest: Size): Rect[] {
  const wanted = Math.max(FEWEST_ROOMS, between(random, 8, 11) - taken.length);
  const rooms: Rect[] = [];
  for (let tries = 0; tries < TRIES && rooms.length < wanted; tries++) {
    const size = {
      width: between(random, SMALLEST.width, largest.width),
      height: between(random, SMALLEST.height, largest.height),
    };
    const room = anywhere(random, level, size);
    if (isClear(room, taken) && isClear(room, rooms)) rooms.push(room);
  }
  return rooms;
}

/** Halls in ranks and files, as a builder would set them out. Some run through two ranks. */
export function rankedHalls(random: Random, level: Size, taken: readonly Rect[]): Rect[] {
  const pitch = between(random, 12, 15);
  const files = Math.floor((level.width - 2) / pitch);
  const rooms: Rect[] = [];
  for (let file = 0; file < files; file++) {
    const width = 2 * between(random, 2, 4) + 1;
    const x = ((level.width - files * pitch) >> 1) + file * pitch + ((pitch - width) >> 1);
    for (let y = 3; y < level.height - 4; y += 6) {
      const height = y < level.height - 10 && between(random, 1, 4) === 1 ? 9 : 3;
      const room = { x, y, width, height };
      if (between(random, 1, 6) > 1 && isClear(room, taken) && isClear(room, rooms)) rooms.push(room);
    }
  }
  return rooms;
}
