// Estimates the `explorer` bot's chance of survival, fast enough to be asked before each danger is placed.
//
// Dangers can end the bot's walk but never steer it. So a sample of walks is taken once, on the bare layout, and each
// arrangement of dangers is judged against the same sample.
import type { Cell } from "../../../kit/grid.ts";
import { between, type Random } from "../../../kit/random.ts";
import { type Board, passagesOf } from "../board.ts";
import { chanceToPass, type Weapon } from "../rules/odds.ts";

/** The rooms that one explorer enters before the exit, in the order that it first finds them. */
type Walk = readonly Cell[];

/** Samples `count` walks. The board must have an exit room in reach, and no gap in its outer wall. */
export function blindWalks(random: Random, board: Board, count: number): Walk[] {
  const passages = passagesOf(board);
  const lastWalkIn = new Int32Array(passages.length).fill(-1);
  return Array.from({ length: count }, (_, number) => {
    const unvisited = (cell: Cell): boolean => lastWalkIn[cell] !== number;
    const walk: Cell[] = [];
    const backtrack: Cell[] = [];
    for (let cell = board.start; board.things[cell] !== "exit"; ) {
      if (unvisited(cell)) walk.push(cell);
      lastWalkIn[cell] = number;
      const ways = passages[cell]!.filter(unvisited);
      if (ways.length > 0) backtrack.push(cell);
      cell = ways.length === 0 ? backtrack.pop()! : ways[ways.length > 1 ? between(random, 0, ways.length - 1) : 0]!;
    }
    return walk;
  });
}

/** The mean chance of living to the end of a walk, on a board with one sword at most. */
export function blindChance({ things }: Board, walks: readonly Walk[]): number {
  const chancesWith = (weapon: Weapon): number[] => things.map((thing) => chanceToPass(thing, weapon));
  const [unarmed, armed] = [chancesWith("sling"), chancesWith("sword")];
  const sword = things.indexOf("sword");
  let total = 0;
  for (const walk of walks) {
    let chances = unarmed;
    let alive = 1;
    for (let step = 0; step < walk.length && alive > 0; step++) {
      if (walk[step] === sword) chances = armed;
      alive *= chances[walk[step]!]!;
    }
    total += alive;
  }
  return total / walks.length;
}
