import type { Direction, Point } from "../../kit/grid.ts";

/**
 * One key press: the character that it types, or a name. The names are `Up`, `Down`, `Left`, `Right`, `Home`, `End`,
 * `PageUp`, `PageDown`, `Centre`, `Enter`, `Escape`, `Tab`, `Backspace`, `Delete` and `F1`, which may follow `Shift+`,
 * and `Ctrl+` with a capital letter. A mouse click is `Click X,Y`, counted from 0.
 */
export type Key = string;

export const ARROW_KEYS = { north: "Up", east: "Right", south: "Down", west: "Left" } as const;

/**
 * The default keys for moving. Menus and pages always scroll by these, whatever the player has chosen for the games.
 */
export const MOVE_KEYS: Readonly<Record<Direction, readonly Key[]>> = {
  north: [ARROW_KEYS.north, "k", "8"],
  east: [ARROW_KEYS.east, "l", "6"],
  south: [ARROW_KEYS.south, "j", "2"],
  west: [ARROW_KEYS.west, "h", "4"],
  northeast: ["u", "9", "PageUp"],
  southeast: ["n", "3", "PageDown"],
  southwest: ["b", "1", "End"],
  northwest: ["y", "7", "Home"],
};

export const KEY_NAMES: readonly string[] =
  "Space Tab Backspace Delete Home End PageUp PageDown Centre F1 Up Down Left Right Enter Escape".split(" ");

const SHORT_NAMES: Readonly<Record<Key, string>> = { PageUp: "PgUp", PageDown: "PgDn", Escape: "Esc", Delete: "Del" };
const ARROW_GLYPHS: Readonly<Record<Key, string>> = { Up: "↑", Right: "→", Down: "↓", Left: "←" };

/** A key as a settings file spells it. */
export function keyName(key: Key): string {
  return key === " " ? "Space" : key;
}

/** A key as a screen shows it. */
export function keyLabel(key: Key, ascii = false): string {
  return (ascii ? undefined : ARROW_GLYPHS[key]) ?? SHORT_NAMES[key] ?? keyName(key);
}

/** Reads a key as someone might write it: `x`, `space`, `PgUp`, `ctrl-x`, `Shift+x`. */
export function keyNamed(text: string): Key | undefined {
  if (/^\P{C}$/u.test(text)) return text;
  const [, modifier = "", rest = ""] = /^(?:(ctrl|shift) ?[-+] ?)?(.*)$/.exec(text.toLowerCase()) ?? [];
  if (modifier === "ctrl") return /^[a-z[\\\]]$/.test(rest) ? `Ctrl+${rest.toUpperCase()}` : undefined;
  if (modifier === "shift" && /^\p{Ll}$/u.test(rest)) return rest.toUpperCase();
  const wanted = rest.replace(" ", "").replace("center", "centre");
  const name = KEY_NAMES.find((each) => [each, SHORT_NAMES[each]].some((form) => form?.toLowerCase() === wanted));
  if (name === "Space") return modifier ? undefined : " ";
  return name && modifier ? `Shift+${name}` : name;
}

const DIRECTION_BY_KEY = new Map(
  Object.entries(MOVE_KEYS).flatMap(([direction, keys]) => keys.map((key) => [key, direction as Direction])),
);

function directionOfKey(key: Key): Direction | undefined {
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
