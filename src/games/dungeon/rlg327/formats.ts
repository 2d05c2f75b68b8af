// The layouts of the RLG327 dungeon file, which changed with nearly every term of the course.
//
// In order, big-endian: the marker; a u32 version, 0; a u32 length of the whole file; in some, the hero's x and y;
// a byte of hardness for each cell, row by row; then four bytes for each room. From 2019 the rooms are counted, and
// are followed by counted lists of up and down stairs, as x y pairs.
import type { Rect, Size } from "../../../kit/grid.ts";
import { type Layout, LEVEL_SIZE } from "../layout.ts";

export interface Format extends Size {
  readonly name: string;
  readonly marker: string;
  readonly hasHero: boolean;
  /** 1 if the border is left out of the file. */
  readonly inset: 0 | 1;
  readonly roomOrder: readonly (keyof Rect)[];
  /** The size of each count, or 0 if there are no counts and no stairs, and rooms run to the end. */
  readonly countBytes: 0 | 1 | 2;
}

export interface DungeonFile {
  readonly format: Format;
  readonly layout: Layout;
}

export const BARE_MARKER = "RLG327";
const FIRST_COUNTED_YEAR = 2019;

const USUAL = {
  ...LEVEL_SIZE,
  hasHero: false,
  inset: 0,
  roomOrder: ["x", "y", "width", "height"],
  countBytes: 0,
} as const;
const ROWS_FIRST = ["y", "x", "height", "width"] as const;

export const S2016: Format = { ...USUAL, name: "S2016", marker: BARE_MARKER, inset: 1 };
export const F2016: Format = { ...USUAL, name: "F2016", marker: BARE_MARKER, roomOrder: ["x", "width", "y", "height"] };
export const S2017: Format = { ...USUAL, name: "S2017", marker: "RLG327-S2017", width: 160, height: 105 };
export const F2017: Format = { ...USUAL, name: "F2017", marker: BARE_MARKER, roomOrder: ROWS_FIRST };
const S2018: Format = { ...USUAL, name: "S2018", marker: "RLG327-S2018", roomOrder: ROWS_FIRST };
export const F2018: Format = { ...USUAL, name: "F2018", marker: "RLG327-F2018", hasHero: true };

export const EARLY_FORMATS: readonly Format[] = [S2016, F2016, S2017, F2017, S2018, F2018];

/** An early layout, or any term from 2019 on, such as `S2021` or `S2019-u8`. */
export function formatNamed(name: string): Format | undefined {
  const [, term = "", year, narrow] = /^([A-Z](\d{4}))(-U8)?$/.exec(name.toUpperCase()) ?? [];
  if (!(Number(year) >= FIRST_COUNTED_YEAR)) return EARLY_FORMATS.find((format) => format.name === name.toUpperCase());
  return {
    ...USUAL,
    name: narrow ? `${term}-u8` : term,
    marker: `${BARE_MARKER}-${term}`,
    hasHero: true,
    countBytes: narrow ? 1 : 2,
  };
}

/** The byte at which each part starts. */
export function offsetsOf(format: Format): Record<"version" | "length" | "hero" | "hardness" | "rooms", number> {
  const version = format.marker.length;
  const hardness = version + 8 + (format.hasHero ? 2 : 0);
  const cells = (format.width - 2 * format.inset) * (format.height - 2 * format.inset);
  return { version, length: version + 4, hero: version + 8, hardness, rooms: hardness + cells };
}

/** The cells whose hardness is stored. */
export function storedArea({ width, height, inset }: Format): Rect {
  return { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset };
}
