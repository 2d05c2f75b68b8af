import { type Cell, cellsWhere, type Size } from "../../../kit/grid.ts";
import { between, chance, pick, type Random, shuffled } from "../../../kit/random.ts";
import { ALL_WALLS, beyond, OPPOSITE, OUTSIDE, openSides, type Side, WALL, walledSides } from "../board.ts";

/** How often digging goes on from its newest room. More makes longer passages and fewer forks. */
const WINDING_PERCENT = 75;

/** Walls that join every room to every other, with this many loops and no gap to the outside. */
export function carve(random: Random, size: Size, loops: number): Uint8Array {
  const walls = new Uint8Array(size.width * size.height).fill(ALL_WALLS);
  const innerWalls = (cell: Cell): Side[] =>
    walledSides(walls[cell]!).filter((side) => beyond(size, cell, side) !== OUTSIDE);
  const open = (cell: Cell, side: Side): Cell => {
    const next = beyond(size, cell, side);
    walls[cell]! -= WALL[side];
    walls[next]! -= WALL[OPPOSITE[side]];
    return next;
  };

  const growing = [between(random, 0, walls.length - 1)];
  while (growing.length > 0) {
    const index = chance(random, WINDING_PERCENT) ? growing.length - 1 : between(random, 0, growing.length - 1);
    const cell = growing[index]!;
    const side = pick(
      random,
      innerWalls(cell).filter((candidate) => walls[beyond(size, cell, candidate)] === ALL_WALLS),
    );
    if (side) growing.push(open(cell, side));
    else growing.splice(index, 1);
  }

  // A wall is not opened if that would leave a post standing alone, since a loop round one post is no real choice.
  const leavesLonePost = (cell: Cell, side: Side): boolean =>
    openSides(walls[cell]!).some(
      (across) =>
        across !== OPPOSITE[side] &&
        !(walls[beyond(size, cell, across)]! & WALL[side]) &&
        !(walls[beyond(size, cell, side)]! & WALL[across]),
    );
  let left = loops;
  for (const cell of shuffled(
    random,
    cellsWhere(size, () => true),
  )) {
    if (left === 0) break;
    const side = pick(
      random,
      innerWalls(cell).filter((candidate) => !leavesLonePost(cell, candidate)),
    );
    if (!side) continue;
    open(cell, side);
    left--;
  }
  return walls;
}
