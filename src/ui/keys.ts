import type { Direction, Point } from "../kit/grid.ts";

/**
 * One key press: the character that it types, or a name. The names are `Up`, `Down`, `Left`, `Right`, `Home`, `End`,
 * `PageUp`, `PageDown`, `Centre`, `Enter`, `Escape`, `Tab`, `Backspace`, `Delete` and `F1`, which may follow `Shift+`,
 * and `Ctrl+` with a capital letter. A mouse click is `Click X,Y`, counted from 0.
 */
export type Key = string;

const MOVE_KEYS: Readonly<Record<Direction, readonly Key[]>> = {
  north: ["8", "k", "Up"],
  east: ["6", "l", "Right"],
  south: ["2", "j", "Down"],
  west: ["4", "h", "Left"],
  northeast: ["9", "u", "PageUp"],
  southeast: ["3", "n", "PageDown"],
  southwest: ["1", "b", "End"],
  northwest: ["7", "y", "Home"],
};

const DIRECTION_BY_KEY = new Map(
  Object.entries(MOVE_KEYS).flatMap(([direction, keys]) => keys.map((key) => [key, direction as Direction])),
);

export function directionOfKey(key: Key): Direction | undefined {
  return DIRECTION_BY_KEY.get(key);
}

export function pointOfClick(key: Key): Point | undefined {
  const [, x, y] = /^Click (\d+),(\d+)$/.exec(key) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y) };
}

export function closesBox(key: Key): boolean {
  return key === "Escape" || key === "F1";
}

/** How many rows a key moves through a list that shows `page` rows at once; 0 if it does not. */
export function rowsMovedBy(key: Key, page: number): number {
  if (key === "PageUp") return -page;
  if (key === "PageDown") return page;
  if (key === "Home") return Number.NEGATIVE_INFINITY;
  if (key === "End") return Number.POSITIVE_INFINITY;
  const direction = directionOfKey(key);
  return direction === "north" ? -1 : direction === "south" ? 1 : 0;
}
