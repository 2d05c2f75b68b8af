import fc from "fast-check";
import { expect, test } from "vitest";
import { costTable, stepDistances, weightedDistances } from "./distances.ts";
import { cellsWhere, kingMoves, neighbours, onBorder, pointOf } from "./grid.ts";
import { between, chance, randomStream } from "./random.ts";
import { Sight } from "./sight.ts";

const SIZE = { width: 17, height: 13 };
const MIDDLE = 6 * 17 + 8;

const grids = fc.tuple(fc.string(), fc.nat(60)).map(([seed, rock]) => {
  const random = randomStream(seed, "grid");
  return Uint8Array.from({ length: 17 * 13 }, (_, cell) =>
    onBorder(SIZE, pointOf(SIZE, cell)) ? 255 : cell !== MIDDLE && chance(random, rock) ? between(random, 1, 255) : 0,
  );
});

/** The definition, applied until nothing changes. */
function relaxed(values, costs) {
  const distances = new Array(values.length).fill(Number.POSITIVE_INFINITY).with(MIDDLE, 0);
  for (let changed = true; changed; ) {
    changed = false;
    for (const cell of cellsWhere(SIZE, (other) => Number.isFinite(distances[other]))) {
      for (const next of neighbours(SIZE, cell)) {
        if (costs[values[next]] === 0 || distances[cell] + costs[values[cell]] >= distances[next]) continue;
        distances[next] = distances[cell] + costs[values[cell]];
        changed = true;
      }
    }
  }
  return distances.map((distance) => (Number.isFinite(distance) ? distance : -1));
}

const walking = costTable((value) => Number(value === 0));
const digging = costTable((value) => (value === 255 ? 0 : 1 + Math.floor(value / 9)));

test("both searches agree with the definition of distance", () => {
  fc.assert(
    fc.property(grids, (values) => {
      expect([...stepDistances(values, 0, SIZE.width, MIDDLE)]).toEqual(relaxed(values, walking));
      expect([...weightedDistances(values, digging, SIZE.width, 8, MIDDLE)]).toEqual(relaxed(values, digging));
    }),
  );
});

test("a search that stops at a goal is right about it, and about all that is nearer", () => {
  fc.assert(
    fc.property(grids, fc.nat(SIZE.width * SIZE.height - 1), (values, goal) => {
      const searches = [
        [stepDistances(values, 0, SIZE.width, MIDDLE, undefined, goal), relaxed(values, walking)],
        [weightedDistances(values, digging, SIZE.width, 8, MIDDLE, undefined, goal), relaxed(values, digging)],
      ];
      for (const [partial, whole] of searches) {
        const matters = (_, cell) =>
          cell === goal || partial[cell] >= 0 || whole[goal] < 0 || whole[cell] < whole[goal];
        expect([...partial].filter(matters)).toEqual(whole.filter(matters));
      }
    }),
  );
});

test("sight is symmetric", () => {
  fc.assert(
    fc.property(grids, fc.integer({ min: 1, max: 16 }), (values, radius) => {
      const sight = new Sight(SIZE);
      const floor = cellsWhere(SIZE, (cell) => values[cell] === 0);
      const masks = new Map(floor.map((cell) => [cell, sight.look(values, cell, radius).mask.slice()]));
      expect(floor.filter((a) => floor.some((b) => masks.get(a)[b] !== masks.get(b)[a]))).toEqual([]);
    }),
  );
});

test("in the open, sight is a square of king's moves, and a pillar casts a shadow", () => {
  const values = Uint8Array.from({ length: 17 * 13 }, (_, cell) => (onBorder(SIZE, pointOf(SIZE, cell)) ? 255 : 0));
  const seen = () => cellsWhere(SIZE, (cell) => new Sight(SIZE).look(values, MIDDLE, 3).mask[cell] === 1);
  expect(seen()).toEqual(cellsWhere(SIZE, (cell) => kingMoves(pointOf(SIZE, cell), pointOf(SIZE, MIDDLE)) <= 3));
  values[MIDDLE + 1] = 1;
  expect([1, 2, 3].map((east) => seen().includes(MIDDLE + east))).toEqual([true, false, false]);
});
