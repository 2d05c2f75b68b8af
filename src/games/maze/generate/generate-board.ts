import type { Size } from "../../../kit/grid.ts";
import { between, pick, type Random, randomStream } from "../../../kit/random.ts";
import { type Board, passagesOf, type Thing } from "../board.ts";
import { reach } from "../solve/reach.ts";
import { carve } from "./carve.ts";
import { DEFAULT_SIZE, type Plan, planFor } from "./plan.ts";
import { type Draft, populate } from "./populate.ts";

export interface BoardOptions {
  readonly size?: Size | undefined;
  readonly warnings?: boolean | undefined;
}

/** Far more than any size in `SIDE_RANGE` needs. It is here so that a fault in the plan cannot become a hang. */
const MOST_DRAFTS = 5000;

export function generateBoard(seed: string, { size = DEFAULT_SIZE, warnings = false }: BoardOptions = {}): Board {
  const random = randomStream(seed, "maze board");
  const plan = planFor(size, warnings);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const board = layOut(random, plan, `Maze ${seed}`);
    if (board && populate(random, board, plan)) return board;
  }
  throw new Error(`no fair ${size.width}x${size.height} board came from seed ${seed}`);
}

/** A board with walls, a start and an exit, or undefined if the layout is unsuitable. */
function layOut(random: Random, plan: Plan, title: string): Draft | undefined {
  const { width, height, leastMovesOut } = plan;
  const board: Draft = {
    title,
    introduction: [],
    width,
    height,
    walls: carve(random, plan, plan.loops),
    start: between(random, 0, width * height - 1),
    things: new Array<Thing>(width * height).fill("nothing"),
    gold: new Map(),
  };
  const { moves, rooms } = reach(board);
  const exit = pick(
    random,
    rooms.filter((cell) => moves[cell]! >= leastMovesOut),
  );
  if (exit === undefined) return undefined;
  board.things[exit] = "exit";

  // Nobody walks through an exit, so it must not shut off a room, nor lie on the only loop.
  const openings = passagesOf(board).flat().length / 2 - passagesOf(board)[exit]!.length;
  const hasLoop = openings >= rooms.length - 1;
  return hasLoop && reach(board).rooms.length === rooms.length ? board : undefined;
}
