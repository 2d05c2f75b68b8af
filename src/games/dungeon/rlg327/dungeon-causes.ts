// Finds the likely cause of a dungeon file that cannot be split into its parts, by trying the mistakes that programs
// commonly make when they write one.
import { counted } from "../../../kit/english.ts";
import type { Layout } from "../layout.ts";
import { type Assumptions, isSplitFailure, type SplitFailure, splitDungeon } from "./dungeon-parts.ts";
import { misplacedRooms } from "./dungeon-warnings.ts";
import { EARLY_FORMATS, type Format, formatNamed, offsetsOf, storedArea } from "./formats.ts";

interface Cause {
  /** The layout that the file was meant to be. */
  readonly format: Format;
  readonly suggestion: string;
  /** Set if the file can be split only by chance, and this cause explains it better. */
  readonly overrules?: boolean;
  /** Where the file really goes wrong, if that is before the byte at which splitting failed. */
  readonly fault?: SplitFailure;
}

/** One way to write a part wrongly, and the file as it would be without that. */
interface Mistake {
  readonly corrected: Uint8Array;
  readonly message: string;
  readonly suggestion: string;
}

/** A count of rooms that is wrong by more than this is taken to be some other fault. */
const MOST_MISCOUNT = 2;

/** `reading` is the layout that the file gives as it stands, if it can be split at all. */
export function likelyCause(
  bytes: Uint8Array,
  candidates: readonly Format[],
  reading?: Layout & { format: Format },
): Cause {
  const [usual] = candidates as [Format];
  const isValid = (data: Uint8Array, format: Format, assumptions?: Assumptions): boolean => {
    const parts = splitDungeon(data, format, assumptions);
    return !isSplitFailure(parts) && parts.layout.rooms.length > 0 && misplacedRooms(parts.layout).length === 0;
  };
  if (reading && misplacedRooms(reading).length === 0) return { format: reading.format, suggestion: "" };

  const sameMarker = [...candidates, ...EARLY_FORMATS.filter((format) => format.marker === usual.marker)];
  const statedLength = (format: Format): number => {
    const { length } = offsetsOf(format);
    return bytes.length < length + 4 ? 0 : new DataView(bytes.buffer, bytes.byteOffset).getUint32(length);
  };

  for (const format of sameMarker) {
    const stated = statedLength(format);
    const extra = bytes.subarray(stated);
    if (
      extra.length === 0 ||
      !isValid(bytes.subarray(0, stated), format) ||
      !isSplitFailure(splitDungeon(bytes, format))
    )
      continue;
    const suggestion = extra.every((byte) => byte === 10 || byte === 13)
      ? "a newline was added at the end, as a text editor does when it saves: remove it"
      : `the first ${stated} bytes are a whole dungeon, as the length field says: write no more, and truncate the file when saving over an old one`;
    return { format, suggestion, overrules: true };
  }
  for (const format of sameMarker) {
    const gridMistake = gridMistakes(bytes, format).find(({ corrected }) => isValid(corrected, format));
    if (gridMistake)
      return {
        format,
        suggestion: gridMistake.suggestion,
        overrules: true,
        fault: { byte: offsetsOf(format).hardness, message: gridMistake.message },
      };
  }
  for (const format of sameMarker) {
    const roomMistake = roomMistakes(bytes, format).find(({ corrected }) => isValid(corrected, format));
    if (roomMistake) {
      const { suggestion, message } = roomMistake;
      return { format, suggestion, overrules: true, fault: { byte: offsetsOf(format).rooms, message } };
    }
  }
  if (reading) return { format: reading.format, suggestion: "" };

  if (usual.hasHero && isValid(bytes, { ...usual, hasHero: false })) {
    const fault = { byte: offsetsOf(usual).hero, message: "the hero's position is missing" };
    return { format: usual, suggestion: "write its x and y, a byte each, after the length", fault };
  }
  if (isValid(bytes, usual, { littleEndian: true })) {
    return {
      format: usual,
      suggestion: "the counts are in little-endian byte order: write them big-endian, with htobe16()",
    };
  }
  const unixBytes = bytes.filter((byte, at) => byte !== 13 || bytes[at + 1] !== 10);
  if (candidates.some((format) => isValid(unixBytes, format))) {
    return {
      format: usual,
      suggestion:
        'each byte 10 has a 13 before it, so the file was written or saved as text: open it with "wb", and never save it from an editor',
    };
  }
  const { version } = offsetsOf(usual);
  if (
    candidates.some((format) =>
      isValid(
        bytes.filter((_, at) => at !== version),
        format,
      ),
    )
  ) {
    return {
      format: usual,
      suggestion: `the header is one byte too long: write the marker's ${version} bytes without the closing zero`,
    };
  }
  const other = [...EARLY_FORMATS, formatNamed("S2019")!].find((format) =>
    isValid(bytes, { ...format, marker: usual.marker }),
  );
  if (other)
    return {
      format: usual,
      suggestion: `after its marker the file follows layout ${other.name}: change the marker, or the layout`,
    };

  const missing = statedLength(usual) - bytes.length;
  return missing > 0 && missing < 1 << 16
    ? {
        format: usual,
        suggestion: `it is ${counted(missing, "byte")} shorter than its length field says, so it was cut short: write every part, and close the file`,
      }
    : { format: usual, suggestion: "check the size of each field, and that every count matches its list" };
}

/** The file as it would be, had its hardness not been written in each of some wrong ways. */
function gridMistakes(bytes: Uint8Array, format: Format): Mistake[] {
  const { hardness: start, rooms: end } = offsetsOf(format);
  const { width, height } = storedArea(format);
  const regridded = (size: number, source: (cell: number) => number): Uint8Array =>
    Uint8Array.from([
      ...bytes.subarray(0, start),
      ...Array.from({ length: end - start }, (_, cell) => bytes[start + source(cell)] ?? 255),
      ...bytes.subarray(start + size * (end - start)),
    ]);
  const asInts = { message: "each hardness takes 4 bytes", suggestion: "write one byte for each cell, as a uint8_t" };
  return [
    {
      corrected: regridded(1, (cell) => (cell % width) * height + Math.floor(cell / width)),
      message: "the hardness runs column by column, as if x and y were swapped",
      suggestion: "write it row by row",
    },
    { corrected: regridded(4, (cell) => 4 * cell), ...asInts },
    { corrected: regridded(4, (cell) => 4 * cell + 3), ...asInts },
  ];
}

function roomMistakes(bytes: Uint8Array, format: Format): Mistake[] {
  const { countBytes } = format;
  const start = offsetsOf(format).rooms + countBytes;
  if (bytes.length < start) return [];
  const stated = bytes.subarray(start - countBytes, start).reduce((count, byte) => count * 256 + byte, 0);
  const end = countBytes > 0 ? start + 16 * stated : bytes.length;
  const fields = bytes.subarray(start, end);
  const asInts = [0, 3].flatMap((low): Mistake[] => {
    if (fields.length % 16 > 0 || fields.some((byte, at) => byte !== 0 && at % 4 !== low)) return [];
    const corrected = Uint8Array.from([
      ...bytes.subarray(0, start),
      ...fields.filter((_, at) => at % 4 === low),
      ...bytes.subarray(end),
    ]);
    return [
      {
        corrected,
        message: "each of a room's numbers takes 4 bytes",
        suggestion: "write one byte for each, as a uint8_t",
      },
    ];
  });
  const counts = Array.from({ length: 2 * MOST_MISCOUNT + 1 }, (_, index) => stated - MOST_MISCOUNT + index);
  const miscounts = counts.flatMap((count): Mistake[] => {
    if (countBytes === 0 || count < 1 || count === stated) return [];
    const corrected = Uint8Array.from(bytes);
    corrected.set([count >> 8, count & 255].slice(-countBytes), start - countBytes);
    const message = `the count says ${counted(stated, "room")}, but the list has ${count}`;
    return [{ corrected, message, suggestion: "check the bounds of the loop that writes the rooms" }];
  });
  return [...asInts, ...miscounts];
}
