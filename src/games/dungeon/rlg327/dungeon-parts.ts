// Splits a dungeon file into its parts, under one assumed layout.
import { counted } from "../../../kit/english.ts";
import { cellsIn, type Point, type Rect } from "../../../kit/grid.ts";
import { type Layout, UNBREAKABLE } from "../layout.ts";
import { type Format, offsetsOf, storedArea } from "./formats.ts";

/** The byte at which a file stops matching a layout, and what should have been there. */
export interface SplitFailure {
  readonly byte: number;
  readonly message: string;
  /** Set if the parts are whole, and these bytes follow them. */
  readonly extra?: Uint8Array;
}

export interface Parts {
  readonly layout: Layout;
  /** The byte at which each list's first entry starts. */
  readonly starts: Readonly<Record<"rooms" | "up" | "down", number>>;
}

export interface Assumptions {
  readonly littleEndian?: boolean;
  /** How often a one-byte count of rooms ran past 255. */
  readonly wraps?: number;
}

export function isSplitFailure(result: Parts | SplitFailure): result is SplitFailure {
  return "message" in result;
}

export function splitDungeon(
  bytes: Uint8Array,
  format: Format,
  { littleEndian, wraps = 0 }: Assumptions = {},
): Parts | SplitFailure {
  const offsets = offsetsOf(format);
  const short = (byte: number, what: string, size: number): SplitFailure => ({
    byte,
    message: `expected ${what} (${counted(size, "byte")}), but the file has only ${Math.max(0, bytes.length - byte)} more`,
  });
  if (bytes.length < offsets.hardness) {
    const fields = format.hasHero ? "the version, the length and the hero's position" : "the version and the length";
    return short(offsets.version, fields, offsets.hardness - offsets.version);
  }
  const area = storedArea(format);
  if (bytes.length < offsets.rooms) {
    return short(
      offsets.hardness,
      `the hardness of ${area.width}x${area.height} cells`,
      offsets.rooms - offsets.hardness,
    );
  }

  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const lists = { rooms: [] as Uint8Array[], up: [] as Uint8Array[], down: [] as Uint8Array[] };
  const starts = { rooms: 0, up: 0, down: 0 };
  let at = offsets.rooms;
  for (const list of format.countBytes === 0 ? (["rooms"] as const) : (["rooms", "up", "down"] as const)) {
    const [noun, size] = list === "rooms" ? ["room", 4] : [`${list} staircase`, 2];
    if (at + format.countBytes > bytes.length) return short(at, `the number of ${noun}s`, format.countBytes);
    const count = [
      () => Math.floor((bytes.length - at) / size),
      () => data.getUint8(at) + (list === "rooms" ? 256 * wraps : 0),
      () => data.getUint16(at, littleEndian),
    ][format.countBytes]!();
    at += format.countBytes;
    starts[list] = at;
    if (at + count * size > bytes.length) return short(at, counted(count, noun), count * size);
    for (const end = at + count * size; at < end; at += size) lists[list].push(bytes.subarray(at, at + size));
  }
  if (at < bytes.length) {
    const expected = format.countBytes === 0 ? "a room of 4 bytes or the end of the file" : "the end of the file";
    return {
      byte: at,
      message: `expected ${expected}, but found ${counted(bytes.length - at, "more byte")}`,
      extra: bytes.subarray(at),
    };
  }

  const hardness = new Uint8Array(format.width * format.height).fill(UNBREAKABLE);
  for (const [index, cell] of cellsIn(format, area).entries()) hardness[cell] = bytes[offsets.hardness + index]!;
  const point = (pair: Uint8Array): Point => ({ x: pair[0]!, y: pair[1]! });
  const room = (four: Uint8Array): Rect => {
    const field = (name: keyof Rect): number => four[format.roomOrder.indexOf(name)]!;
    return { x: field("x"), y: field("y"), width: field("width"), height: field("height") };
  };
  const { width, height } = format;
  const hero = format.hasHero ? point(bytes.subarray(offsets.hero)) : undefined;
  return {
    layout: {
      width,
      height,
      hardness,
      hero,
      rooms: lists.rooms.map(room),
      up: lists.up.map(point),
      down: lists.down.map(point),
    },
    starts,
  };
}
