// Distances from one cell to all others. No search checks bounds: the grid's border must be impassable.
import type { Cell } from "./grid.ts";

export const UNREACHED = -1;

/** Working space, shared because searches never overlap. */
let scratch = new Int32Array(0);
let unvisited = new Uint8Array(0);

function begin(distances: Int32Array, from: Cell): Int32Array {
  if (scratch.length < distances.length) {
    scratch = new Int32Array(distances.length);
    unvisited = new Uint8Array(distances.length);
  }
  distances.fill(UNREACHED);
  distances[from] = 0;
  return scratch;
}

const VISITED = 255;

/** Breadth-first search over eight neighbours: one a step, through cells whose value is at most `limit` (0-254). */
export function stepDistances(
  values: Uint8Array,
  limit: number,
  width: number,
  from: Cell,
  distances: Int32Array = new Int32Array(values.length),
): Int32Array {
  const queue = begin(distances, from);
  // Marking visits in a copy of the values makes each neighbour a single test.
  const open = unvisited;
  open.set(values);
  open[from] = VISITED;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    const distance = distances[cell]! + 1;
    // The three cells of a row are written out, because a loop over them is half as slow again.
    for (let middle = cell - width; middle <= cell + width; middle += width) {
      if (open[middle - 1]! <= limit) {
        open[middle - 1] = VISITED;
        distances[middle - 1] = distance;
        queue[tail++] = middle - 1;
      }
      if (open[middle]! <= limit) {
        open[middle] = VISITED;
        distances[middle] = distance;
        queue[tail++] = middle;
      }
      if (open[middle + 1]! <= limit) {
        open[middle + 1] = VISITED;
        distances[middle + 1] = distance;
        queue[tail++] = middle + 1;
      }
    }
  }
  return distances;
}

/** More than any cost, and a power of two so that a mask wraps it. */
const BUCKETS = 32;
const EMPTY = -1;
const buckets = new Int32Array(BUCKETS);

/**
 * Dijkstra's search with a bucket queue. `costs[value]` is the price, 1-31, of leaving a cell of that value, or 0 if
 * such a cell cannot be entered. It stops early once `goal` is reached.
 *
 * Every way out of a cell costs the same, so a cell waits in the bucket for its distance plus its cost. The first
 * neighbour to reach a cell is then the best one, and no cell is queued twice.
 */
export function weightedDistances(
  values: Uint8Array,
  costs: Uint8Array,
  steps: readonly number[],
  from: Cell,
  distances: Int32Array = new Int32Array(values.length),
  goal: Cell = EMPTY,
): Int32Array {
  const nextInBucket = begin(distances, from);
  buckets.fill(EMPTY);
  buckets[costs[values[from]!]!] = from;
  nextInBucket[from] = EMPTY;
  for (let distance = 0, waiting = 1; waiting > 0; distance++) {
    let cell = buckets[distance & (BUCKETS - 1)]!;
    buckets[distance & (BUCKETS - 1)] = EMPTY;
    for (; cell !== EMPTY; cell = nextInBucket[cell]!, waiting--) {
      for (let index = 0; index < steps.length; index++) {
        const next = cell + steps[index]!;
        if (distances[next] !== UNREACHED) continue;
        const cost = costs[values[next]!]!;
        if (cost === 0) continue;
        distances[next] = distance;
        if (next === goal) return distances;
        const bucket = (distance + cost) & (BUCKETS - 1);
        nextInBucket[next] = buckets[bucket]!;
        buckets[bucket] = next;
        waiting++;
      }
    }
  }
  return distances;
}

/** A table for `weightedDistances`, from a rule. */
export function costTable(costOf: (value: number) => number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, value) => costOf(value));
}
