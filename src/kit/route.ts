import { type Cell, neighbourSteps, type Size } from "./grid.ts";

/** Working space, shared because searches never overlap. A cell is visited if its stamp is this search's. */
let cameFrom = new Int32Array(0);
let stamps = new Int32Array(0);
let queue = new Int32Array(0);
let stamp = 0;

/**
 * The shortest way to the nearest goal, without `from` itself, and so empty if that is a goal. It looks no further than
 * it must. `canEnter` must be false for the grid's border.
 */
export function findRoute(
  grid: Size,
  from: Cell,
  isGoal: (cell: Cell) => boolean,
  canEnter: (cell: Cell) => boolean,
): Cell[] | undefined {
  if (stamps.length < grid.width * grid.height) {
    [cameFrom, stamps, queue] = [0, 0, 0].map(() => new Int32Array(grid.width * grid.height)) as [
      typeof queue,
      typeof queue,
      typeof queue,
    ];
  }
  const steps = neighbourSteps(grid);
  stamps[from] = ++stamp;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    if (isGoal(cell)) return wayBack(cell, from);
    for (let index = 0; index < steps.length; index++) {
      const next = cell + steps[index]!;
      if (stamps[next] === stamp) continue;
      stamps[next] = stamp;
      if (!canEnter(next)) continue;
      cameFrom[next] = cell;
      queue[tail++] = next;
    }
  }
  return undefined;
}

function wayBack(goal: Cell, from: Cell): Cell[] {
  const route: Cell[] = [];
  for (let cell = goal; cell !== from; cell = cameFrom[cell]!) route.push(cell);
  return route.reverse();
}
