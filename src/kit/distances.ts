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

interface Scratch {
  readonly unvisited: Uint8Array;
  readonly queue: Int32Array;
  readonly nextInBucket: Int32Array;
  readonly buckets: Int32Array;
}

/** Working space, shared because searches never overlap. */
let scratch: Scratch | undefined;

function begin(values: Uint8Array, distances: Int32Array, from: Cell): Scratch {
  const cells = distances.length;
  if (!scratch || scratch.queue.length < cells) {
    scratch = {
      unvisited: new Uint8Array(cells),
      queue: new Int32Array(cells),
      nextInBucket: new Int32Array(cells),
      buckets: new Int32Array(BUCKETS),
    };
  }
  scratch.unvisited.set(values);
  scratch.unvisited[from] = CLOSED;
  distances.fill(UNREACHED);
  distances[from] = 0;
  return scratch;
}

/**
 * Queues a cell that has not been visited, if its value is at most `limit`, and gives the queue's new length. The arrays
 * are arguments because the compiler would otherwise fetch and check them again for each neighbour.
 */
function visit(cell: Cell, unvisited: Uint8Array, limit: number, queue: Int32Array, length: number): number {
  if (unvisited[cell]! > limit) return length;
  unvisited[cell] = CLOSED;
  queue[length] = cell;
  return length + 1;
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
  const { unvisited, queue } = begin(values, distances, from);
  queue[0] = from;
  // The queue holds the rest of the cells at `distance`, and from `further` on, those that are one step further.
  let head = 0;
  let further = 1;
  let length = 1;
  let distance = 0;
  for (; head < length && queue[head] !== goal; head++) {
    if (head === further) {
      distance++;
      further = length;
    }
    const cell = queue[head]!;
    distances[cell] = distance;
    // The neighbours are written out, because a loop over them is half as slow again.
    const above = cell - width;
    const below = cell + width;
    length = visit(above - 1, unvisited, limit, queue, length);
    length = visit(above, unvisited, limit, queue, length);
    length = visit(above + 1, unvisited, limit, queue, length);
    length = visit(cell - 1, unvisited, limit, queue, length);
    length = visit(cell + 1, unvisited, limit, queue, length);
    length = visit(below - 1, unvisited, limit, queue, length);
    length = visit(below, unvisited, limit, queue, length);
    length = visit(below + 1, unvisited, limit, queue, length);
  }
  for (; head < length; head++) distances[queue[head]!] = head < further ? distance : distance + 1;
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
  const { unvisited, nextInBucket, buckets } = begin(values, distances, from);
  const reach = (cell: Cell, distance: number): void => {
    const value = unvisited[cell]!;
    if (value === CLOSED) return;
    unvisited[cell] = CLOSED;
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
