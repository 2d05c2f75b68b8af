// Distances from one cell to all others. No search checks bounds: the grid's border must be impassable.
import type { Cell } from "./grid.ts";

// These constants come first, because the bundler inlines one only if no variable precedes it, and the searches are
// faster for that.
export const UNREACHED = -1;
/** No cell of this value can be entered. Writing it in a copy of the values makes each neighbour a single test. */
const CLOSED = 255;
/** More than any cost, and a power of two so that a mask wraps it. */
const BUCKETS = 32;
const EMPTY = -1;

/** Working space, shared because searches never overlap. */
let scratch = new Int32Array(0);
let unvisited = new Uint8Array(0);
const bucketHeads = new Int32Array(BUCKETS);

function begin(values: Uint8Array, distances: Int32Array, from: Cell): void {
  if (scratch.length < distances.length) {
    scratch = new Int32Array(distances.length);
    unvisited = new Uint8Array(distances.length);
  }
  unvisited.set(values);
  unvisited[from] = CLOSED;
  distances.fill(UNREACHED);
  distances[from] = 0;
}

/**
 * Breadth-first search over eight neighbours: one a step, through cells whose value is at most `limit` (0-254). It
 * stops early once `goal` is reached.
 */
export function stepDistances(
  values: Uint8Array,
  limit: number,
  width: number,
  from: Cell,
  distances: Int32Array = new Int32Array(values.length),
  goal: Cell = EMPTY,
): Int32Array {
  begin(values, distances, from);
  const queue = scratch;
  const open = unvisited;
  const reach = (cell: Cell, distance: number, tail: number): number => {
    if (open[cell]! > limit) return tail;
    open[cell] = CLOSED;
    distances[cell] = distance;
    queue[tail] = cell;
    return tail + 1;
  };
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    if (cell === goal) break;
    const distance = distances[cell]! + 1;
    // The neighbours are written out, because a loop over them is half as slow again.
    tail = reach(cell - width - 1, distance, tail);
    tail = reach(cell - width, distance, tail);
    tail = reach(cell - width + 1, distance, tail);
    tail = reach(cell - 1, distance, tail);
    tail = reach(cell + 1, distance, tail);
    tail = reach(cell + width - 1, distance, tail);
    tail = reach(cell + width, distance, tail);
    tail = reach(cell + width + 1, distance, tail);
  }
  return distances;
}

/**
 * Dijkstra's search with a bucket queue. `costs[value]` is the price, 1-31, of leaving a cell of that value, or 0 if
 * such a cell cannot be entered, as one of 255 never can. It stops early once `goal` is reached, or past `furthest`.
 *
 * Every way out of a cell costs the same, so a cell waits in the bucket for its distance plus its cost. The first
 * neighbour to reach a cell is then the best one, and no cell is queued twice.
 */
export function weightedDistances(
  values: Uint8Array,
  costs: Uint8Array,
  width: number,
  directions: 4 | 8,
  from: Cell,
  distances: Int32Array = new Int32Array(values.length),
  goal?: Cell,
  furthest = 2 ** 30,
): Int32Array {
  begin(values, distances, from);
  const buckets = bucketHeads;
  const nextInBucket = scratch;
  const open = unvisited;
  const reach = (cell: Cell, distance: number): void => {
    const value = open[cell]!;
    if (value === CLOSED) return;
    open[cell] = CLOSED;
    const cost = costs[value]!;
    if (cost === 0) return;
    distances[cell] = distance;
    const bucket = (distance + cost) & (BUCKETS - 1);
    nextInBucket[cell] = buckets[bucket]!;
    buckets[bucket] = cell;
  };
  buckets.fill(EMPTY);
  buckets[costs[values[from]!]!] = from;
  nextInBucket[from] = EMPTY;
  // A whole round of empty buckets means that no cell is waiting.
  for (let distance = 0, lastBusy = 0; distance < lastBusy + BUCKETS && distance <= furthest; distance++) {
    for (let cell = buckets[distance & (BUCKETS - 1)]!; cell !== EMPTY; cell = nextInBucket[cell]!) {
      lastBusy = distance;
      reach(cell - width, distance);
      reach(cell - 1, distance);
      reach(cell + 1, distance);
      reach(cell + width, distance);
      if (directions === 4) continue;
      reach(cell - width - 1, distance);
      reach(cell - width + 1, distance);
      reach(cell + width - 1, distance);
      reach(cell + width + 1, distance);
    }
    buckets[distance & (BUCKETS - 1)] = EMPTY;
    if (goal !== undefined && distances[goal] !== UNREACHED) break;
  }
  return distances;
}

/** A table for `weightedDistances`, from a rule. */
export function costTable(costOf: (value: number) => number): Uint8Array {
  const table = new Uint8Array(256);
  for (let value = 0; value < table.length; value++) table[value] = costOf(value);
  return table;
}
