// Holds a map that a student's program printed against the right one.
import { costTable, UNREACHED, weightedDistances } from "../../../kit/distances.ts";
import { cellAt, cellsWhere, neighbourSteps, onBorder, type Point, pointOf } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { printDistances, TUNNEL_COSTS } from "../distance-maps.ts";
import { type Ground, type Layout, OPEN } from "../layout.ts";
import { canMeasureFrom, SHOWS, type Show, searchStored, surveyDistances, surveyRows } from "../survey.ts";

export const MOST_PRINTED_LINES = 2000;

export interface Difference extends Point {
  /** Where the cell is in the printed text, counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly found: string;
  readonly expected: string;
}

export interface Comparison {
  /** The nearest to the hero first, since a wrong distance spoils all those beyond it. */
  readonly differences: readonly Difference[];
  readonly cause: string | undefined;
}

export function compareMap(layout: Layout, show: Show, hero: Point, printed: string): Comparison {
  const lines = printed.split("\n");
  const differences = differencesFrom(layout, surveyRows(layout, show, hero), lines);
  if (differences.length === 0) return { differences, cause: undefined };

  if (show === "walk" || show === "tunnel") {
    const distances = surveyDistances(layout, show, hero);
    const away = (point: Point): number => distances[cellAt(layout, point)]! >>> 0;
    differences.sort((a, b) => away(a) - away(b));
  }
  const slip = slips(layout, show, hero).find(([, rows]) => differencesFrom(layout, rows, lines).length === 0);
  return { differences, cause: slip?.[0] };
}

/**
 * Programs print titles, several maps at once, and any sort of border or none. So the map is looked for wherever it
 * fits best, and its border is not compared.
 */
function differencesFrom(layout: Layout, rows: readonly string[], lines: readonly string[]): Difference[] {
  const inside = cellsWhere(layout, (cell) => !onBorder(layout, pointOf(layout, cell))).map((cell) =>
    pointOf(layout, cell),
  );
  const marked = inside.filter(({ x, y }) => rows[y]![x] !== " ");
  const foundAt = ({ x, y }: Point, shift: Point): string => lines[y + shift.y]?.[x + shift.x] ?? " ";
  const downs = [0, ...Array.from({ length: lines.length + layout.height }, (_, index) => index - layout.height)];
  const shifts = downs.flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
  const mismatches = (shift: Point): number =>
    marked.reduce((count, point) => count + Number(foundAt(point, shift) !== rows[point.y]![point.x]), 0);
  const best = lowest(shifts, mismatches)!;
  // A map that is wrong nearly everywhere matches some shift by luck, and is better shown where it lies.
  const shift = mismatches(best) * 2 < mismatches(shifts[0]!) || lines.length > layout.height + 1 ? best : shifts[0]!;
  // Blank rows above the first mark may have been trimmed, or may hold a title.
  const isCompared = ({ y }: Point): boolean => shift.y === 0 || rows[y]!.trim() !== "";
  return inside
    .filter((point) => isCompared(point) && foundAt(point, shift) !== rows[point.y]![point.x])
    .map((point) => ({
      ...point,
      line: Math.max(1, point.y + shift.y + 1),
      column: point.x + shift.x + 1,
      found: foundAt(point, shift),
      expected: rows[point.y]![point.x]!,
    }));
}

/** The maps that common mistakes would give. */
function slips(layout: Layout, show: Show, hero: Point): [string, string[]][] {
  const others = SHOWS.filter((other) => other !== show).map((other): [string, string[]] => [
    `It is right as a map of another kind: compare it with --show ${other}.`,
    surveyRows(layout, other, hero),
  ]);
  if (show !== "walk" && show !== "tunnel") return others;

  const searched = (search: (ground: Ground, from: number) => Int32Array): string[] =>
    printDistances(layout, show, searchStored(layout, hero, search));
  const costs = show === "walk" ? costTable((hardness) => Number(hardness === OPEN)) : TUNNEL_COSTS;
  const straightOnly = (ground: Ground, from: number): Int32Array =>
    weightedDistances(ground.hardness, costs, neighbourSteps(ground).slice(0, 4), from);
  const ownHardness = (ground: Ground, from: number): Int32Array =>
    weightedDistances(ground.hardness, TUNNEL_COSTS, neighbourSteps(ground), from).map((distance, cell) =>
      distance === UNREACHED ? distance : distance + TUNNEL_COSTS[ground.hardness[cell]!]! - 1,
    );
  const found: [string, string[]][] = [
    ...others,
    ["It takes only four neighbours. Diagonal steps count too, at the same cost.", searched(straightOnly)],
  ];
  if (show === "tunnel") {
    found.push([
      "It charges for the cell being entered. Charge for the one nearer the hero instead.",
      searched(ownHardness),
    ]);
  }
  const swapped = { x: hero.y, y: hero.x };
  if (canMeasureFrom(layout, swapped))
    found.push(["It measures from the hero with x and y swapped.", surveyRows(layout, show, swapped)]);
  return found;
}
