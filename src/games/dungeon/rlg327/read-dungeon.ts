import { quoted } from "../../../kit/english.ts";
import { lowest } from "../../../kit/numbers.ts";
import type { Reading } from "../../../kit/problems.ts";
import { printable } from "../../../kit/text.ts";
import { OPEN, sealed } from "../layout.ts";
import { CourseProblems } from "./course-problems.ts";
import { likelyCause } from "./dungeon-causes.ts";
import { isSplitFailure, type Parts, type SplitFailure, splitDungeon } from "./dungeon-parts.ts";
import { misplacedRooms, warnOfHeader, warnOfMap } from "./dungeon-warnings.ts";
import { BARE_MARKER, type DungeonFile, F2016, F2017, type Format, formatNamed, offsetsOf, S2016 } from "./formats.ts";
import { signOfTextSave } from "./saved-as-text.ts";

/** The largest layout takes 17 KB, and this leaves room for a one-cell room on each of its cells. */
const MOST_BYTES = 128 * 1024;
const MOST_WRAPS = 8;

export function markerOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 12));
}

export function readDungeonFile(bytes: Uint8Array, strict = false): Reading<DungeonFile> {
  const problems = new CourseProblems(strict);
  const content = read(bytes, problems);
  return { content, problems: problems.list() };
}

function read(bytes: Uint8Array, problems: CourseProblems): DungeonFile | undefined {
  const sign = signOfTextSave(bytes);
  if (sign) {
    problems.error(
      { byte: 0 },
      `this binary dungeon has been saved as text, as an editor does: ${sign}`,
      "write it again from your program, or fetch a fresh copy; to look inside one, use xxd or another hex viewer",
    );
    return undefined;
  }
  const candidates = candidateFormats(bytes, problems);
  if (candidates.length === 0) return undefined;
  if (bytes.length > MOST_BYTES) {
    problems.error(
      { byte: MOST_BYTES },
      `the file is over the limit of ${MOST_BYTES / 1024} KB for a dungeon`,
      "check the loop that writes it",
    );
    return undefined;
  }

  const attempts = candidates.flatMap((format) =>
    Array.from({ length: format.countBytes === 1 ? MOST_WRAPS : 1 }, (_, wraps) => ({
      format,
      parts: splitDungeon(bytes, format, { wraps }),
    })),
  );
  const whole = attempts.filter(
    (attempt): attempt is { format: Format; parts: Parts } => !isSplitFailure(attempt.parts),
  );
  // A faulty file of one layout can happen to split under another, so the one with the fewest misplaced rooms is used.
  const best = lowest(whole, ({ parts }) => misplacedRooms(parts.layout).length);
  const cause = likelyCause(bytes, candidates, best && { ...best.parts.layout, format: best.format });
  if (!best || cause.overrules) {
    const { byte, message } = cause.fault ?? (splitDungeon(bytes, cause.format) as SplitFailure);
    problems.error({ byte }, `this seems to be layout ${cause.format.name}: ${message}`, cause.suggestion);
    return undefined;
  }

  const { format, parts } = best;
  if (!sealed(parts.layout).hardness.includes(OPEN)) {
    problems.error(
      { byte: offsetsOf(format).hardness },
      "the map has no floor",
      "give rooms and corridors a hardness of 0",
    );
    return undefined;
  }
  warnOfHeader(bytes, format, problems);
  warnOfMap(format, parts, problems);
  return { format, layout: parts.layout };
}

/** The layouts that a file's marker allows, the likeliest first. */
function candidateFormats(bytes: Uint8Array, problems: CourseProblems): Format[] {
  const marker = markerOf(bytes);
  if (marker.startsWith(BARE_MARKER) && !/^[ -~]/.test(marker.slice(BARE_MARKER.length))) {
    return bytes.length % 4 === 0 ? [S2016] : [F2017, F2016];
  }
  const term = marker.slice(BARE_MARKER.length + 1);
  const formats = [formatNamed(term), formatNamed(`${term}-u8`)].filter(
    (format) => format?.marker === marker,
  ) as Format[];
  if (formats.length > 0) return formats;

  const found = printable(marker).replace(/[^ -~]/g, "");
  if (/^RLG327 [MO]/.test(marker)) {
    problems.error({ byte: 0 }, "this is a description file, not a dungeon", "pass it to --monsters or --objects");
  } else {
    problems.error(
      { byte: 0 },
      `expected an RLG327 dungeon's marker, but ${bytes.length === 0 ? "the file is empty" : `found ${quoted(found)}`}`,
      'the file must start with "RLG327-" and a term, such as RLG327-F2018, or before 2018 with "RLG327" alone',
    );
  }
  return [];
}
