import { type Cell, neighbourSteps, type Size } from "./grid.ts";

/** Working space, shared because searches never overlap. */
let space = { cameFrom: new Int32Array(0), queue: new Int32Array(0), visited: new Uint8Array(0) };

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
  const size = grid.width * grid.height;
  if (space.visited.length < size)
    space = { cameFrom: new Int32Array(size), queue: new Int32Array(size), visited: new Uint8Array(size) };
  const { cameFrom, queue, visited } = space;
  const steps = neighbourSteps(grid);
  visited.fill(0, 0, size);
  visited[from] = 1;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    if (isGoal(cell)) return wayBack(cell, from);
    for (let index = 0; index < steps.length; index++) {
      const next = cell + steps[index]!;
      if (visited[next] === 1) continue;
      visited[next] = 1;
      if (!canEnter(next)) continue;
      cameFrom[next] = cell;
      queue[tail++] = next;
    }
  }
  return undefined;
}

function wayBack(goal: Cell, from: Cell): Cell[] {
  const route: Cell[] = [];
  for (let cell = goal; cell !== from; cell = space.cameFrom[cell]!) route.push(cell);
  return route.reverse();
}

/** Every cell that can be reached, `from` included, the nearest first. */
export function cellsReached(grid: Size, from: Cell, canEnter: (cell: Cell) => boolean): Cell[] {
  const reached: Cell[] = [];
  const note = (cell: Cell): boolean => {
    reached.push(cell);
    return false;
  };
  findRoute(grid, from, note, canEnter);
  return reached;
}
