// Compares a map that a student's program printed with the correct one.

import { counted } from "../../../kit/english.ts";
import { cellAt, cellsWhere, onBorder, type Point, pointOf } from "../../../kit/grid.ts";
import { clamp, lowest } from "../../../kit/numbers.ts";
import type { Layout } from "../layout.ts";
import { reportDistances, reportRows, type Show } from "../map-report.ts";
import { mistakes } from "./map-mistakes.ts";
import { withoutRowNumbers } from "./row-numbers.ts";

export const MOST_PRINTED_LINES = 2000;

interface Difference extends Point {
  /** Where the cell is in the printed text, counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly found: string;
  readonly expected: string;
}

interface Comparison {
  /** The nearest to the hero first, since a wrong distance spoils all those beyond it. */
  readonly differences: readonly Difference[];
  readonly cause: string | undefined;
}

interface RightMap {
  readonly layout: Layout;
  readonly show: Show;
  readonly hero: Point;
  readonly rows: readonly string[];
  /** The cells that are compared, which are all but the border. */
  readonly inside: readonly Point[];
}

interface PrintedMap {
  readonly lines: readonly string[];
  /** How many characters of row number were taken off each line. */
  readonly margins: readonly number[];
  /** Where in the lines the map's top left cell is. */
  readonly shift: Point;
}

export function compareMap(layout: Layout, show: Show, hero: Point, printed: string): Comparison {
  const rows = reportRows(layout, show, hero);
  const inside = cellsWhere(layout, (cell) => !onBorder(layout, pointOf(layout, cell))).map((cell) =>
    pointOf(layout, cell),
  );
  const readings = withoutRowNumbers(printed, layout.height).map(({ lines: whole, margins }) => {
    const lines = plainLines(whole, layout);
    return { lines, margins, ...bestShift(rows, inside, lines) };
  });
  const best = lowest(readings, ({ mismatch }) => mismatch)!;
  const right = { layout, show, hero, rows, inside };
  const comparison = compareAt(right, best);
  if (comparison.cause || comparison.differences.length === 0 || best.shift.x === 0) return comparison;
  // A hero that is one column out draws the whole map a column with it, which hides the mistake.
  const unshifted = compareAt(right, { ...best, shift: { x: 0, y: best.shift.y } });
  return unshifted.cause ? unshifted : comparison;
}

function compareAt({ layout, show, hero, rows, inside }: RightMap, { lines, margins, shift }: PrintedMap): Comparison {
  const foundAt = ({ x, y }: Point): string => lines[y + shift.y]?.[x + shift.x] ?? " ";
  // Blank rows above the first mark may have been trimmed, or may hold a title.
  const wrongIn = (wanted: readonly string[]): Point[] =>
    inside.filter(
      (point) => (shift.y === 0 || wanted[point.y]!.trim() !== "") && foundAt(point) !== wanted[point.y]![point.x],
    );

  const differences = wrongIn(rows).map((point) => ({
    ...point,
    line: clamp(point.y + shift.y + 1, 1, Math.max(1, lines.length)),
    column: point.x + shift.x + 1 + (margins[point.y + shift.y] ?? 0),
    found: foundAt(point),
    expected: rows[point.y]![point.x]!,
  }));
  if (differences.length === 0) return { differences, cause: undefined };
  if (show === "walk" || show === "tunnel") {
    const distances = reportDistances(layout, show, hero);
    const away = (point: Point): number => distances[cellAt(layout, point)]! >>> 0;
    differences.sort((a, b) => away(a) - away(b));
  }

  if (differences.every(({ y }) => y + shift.y >= lines.length)) {
    return { differences, cause: `The file ends after ${counted(lines.length, "line")}, before the map does.` };
  }
  const theirHero = inside.find((point) => foundAt(point) === "@");
  const mistake = mistakes(layout, show, hero, theirHero).find(({ rows: wanted }) => wrongIn(wanted()).length === 0);
  return { differences, cause: mistake?.cause };
}

/** Removes the spaces from a map that was printed with one between every two cells. */
function plainLines(lines: string[], { width }: Layout): string[] {
  const long = lines.filter((line) => line.trimEnd().length > width * 1.2);
  const gap = [0, 1].find(
    (parity) =>
      long.length > 0 && long.every((line) => [...line].every((mark, at) => at % 2 !== parity || mark === " ")),
  );
  return gap === undefined ? lines : lines.map((line) => [...line].filter((_, at) => at % 2 !== gap).join(""));
}

/**
 * Programs print titles, several maps at once, and any sort of border or none. So the map is looked for wherever it
 * fits best. Its outline and its hero count for most, since every digit of a wrong map may be wrong.
 */
function bestShift(
  rows: readonly string[],
  inside: readonly Point[],
  lines: readonly string[],
): { shift: Point; mismatch: number } {
  const mismatch = (shift: Point): number => {
    let total = 0;
    for (const { x, y } of inside) {
      const [found, wanted] = [lines[y + shift.y]?.[x + shift.x] ?? " ", rows[y]![x]];
      if (found !== wanted) total += wanted === "@" ? 200 : found === " " || wanted === " " ? 3 : 1;
    }
    return total;
  };
  // A file of just the map's height has nowhere else to put it.
  const everyRow = Array.from({ length: lines.length + rows.length }, (_, index) => index - rows.length);
  const downs = lines.length === rows.length ? [0] : [0, ...everyRow];
  const shift = lowest(
    downs.flatMap((y) => [0, -1, 1].map((x) => ({ x, y }))),
    mismatch,
  )!;
  return { shift, mismatch: mismatch(shift) };
}
