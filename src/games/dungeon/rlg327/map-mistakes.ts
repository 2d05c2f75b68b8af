// The maps that students' common mistakes would give, each with the sentence that names the mistake.
import { UNREACHED } from "../../../kit/distances.ts";
import { type Cell, cellAt, type Point } from "../../../kit/grid.ts";
import { HARDEST, printDistances, TUNNEL_COSTS } from "../distance-maps.ts";
import { DIG_STRENGTH, type Ground, type Layout, OPEN } from "../layout.ts";
import { canMeasureFrom, reportRows, SHOWS, type Show, searchStored } from "../map-report.ts";

interface Mistake {
  readonly cause: string;
  readonly rows: () => string[];
}

/** A way to measure distances. The right one differs from each mistake in just the parts that the mistake gives. */
interface Rule {
  readonly weight?: (hardness: number) => number;
  readonly straightOnly?: boolean;
  readonly chargesEntered?: boolean;
}

const FOUR_NEIGHBOURS = "It takes only four neighbours. Diagonal steps count too, at the same cost.";
const WRONG_CELL = "It charges for the cell being entered. Charge for the one nearer the hero instead.";
const NO_ONE = `It uses a weight of hardness / ${DIG_STRENGTH}, as the handout prints it, without the 1. Use 1 + hardness / ${DIG_STRENGTH}.`;

const withoutOne = (hardness: number): number => Math.floor(hardness / DIG_STRENGTH);

/** A program that leaves out the 1 may still charge it for floor, or for any cell that would cost nothing. */
const WEIGHTS_WITHOUT_ONE = [
  withoutOne,
  (hardness: number): number => (hardness === OPEN ? 1 : withoutOne(hardness)),
  (hardness: number): number => Math.max(1, withoutOne(hardness)),
];

const WRONG_RULES: Readonly<Record<"walk" | "tunnel", readonly (readonly [string, Rule])[]>> = {
  walk: [[FOUR_NEIGHBOURS, { straightOnly: true }]],
  tunnel: [
    [FOUR_NEIGHBOURS, { straightOnly: true }],
    [WRONG_CELL, { chargesEntered: true }],
    ...WEIGHTS_WITHOUT_ONE.flatMap((weight) => [
      [NO_ONE, { weight }] as const,
      [`${NO_ONE} ${WRONG_CELL}`, { weight, chargesEntered: true }] as const,
    ]),
  ],
};

export function mistakes(layout: Layout, show: Show, hero: Point, theirHero: Point | undefined): Mistake[] {
  const found = SHOWS.filter((other) => other !== show).map(
    (other): Mistake => ({
      cause: `It is right as a map of another kind: compare it with --show ${other}.`,
      rows: () => reportRows(layout, other, hero),
    }),
  );
  if (theirHero && canMeasureFrom(layout, theirHero)) {
    const swapped = theirHero.x === hero.y && theirHero.y === hero.x;
    const place = `${theirHero.x},${theirHero.y}`;
    found.push({
      cause: swapped
        ? "It has the hero's x and y swapped."
        : `It is right for a hero at ${place}: add --from ${place}.`,
      rows: () => reportRows(layout, show, theirHero),
    });
  }
  if (show !== "walk" && show !== "tunnel") return found;

  for (const [cause, rule] of WRONG_RULES[show]) {
    const distances = (): Int32Array => searchStored(layout, hero, (ground, from) => measure(ground, show, from, rule));
    // Under a weight of 0, other cells than the hero's are at distance 0. A program prints them as "0" or as "@".
    const tens = (distance: number, cell: Cell): number =>
      distance === 0 && cell !== cellAt(layout, hero) ? 10 : distance;
    found.push({ cause, rows: () => printDistances(layout, show, distances().map(tens)) });
    if (rule.weight) found.push({ cause, rows: () => printDistances(layout, show, distances()) });
  }
  return found;
}

/** A plain search, since the game's own cannot take a weight of 0. The ground must have an unbreakable border. */
function measure({ hardness, width }: Ground, movement: "walk" | "tunnel", from: Cell, rule: Rule): Int32Array {
  const weight = rule.weight ?? ((value: number): number => TUNNEL_COSTS[value]!);
  const straight = [-width, -1, 1, width];
  const steps = rule.straightOnly ? straight : [...straight, -width - 1, -width + 1, width - 1, width + 1];
  const distances = new Int32Array(hardness.length).fill(UNREACHED);
  distances[from] = 0;
  const queue = [from];
  for (const cell of queue) {
    for (const next of steps.map((step) => cell + step)) {
      if (hardness[next]! > HARDEST[movement]) continue;
      const cost = movement === "walk" ? 1 : weight(hardness[rule.chargesEntered ? next : cell]!);
      const distance = distances[cell]! + cost;
      if (distances[next] !== UNREACHED && distances[next]! <= distance) continue;
      distances[next] = distance;
      queue.push(next);
    }
  }
  return distances;
}
