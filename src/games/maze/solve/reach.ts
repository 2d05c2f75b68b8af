import { UNREACHED } from "../../../kit/distances.ts";
import type { Cell } from "../../../kit/grid.ts";
import { type Board, isFatal, OUTSIDE, passagesOf, type Thing, thingAt } from "../board.ts";

export interface Reach {
  /** The fewest moves to each room, or `UNREACHED`. */
  readonly moves: Int32Array;
  /** The rooms reached, nearest first. */
  readonly rooms: readonly Cell[];
  /** The fewest moves to an exit. */
  readonly shortest: number | undefined;
}

/** Where a player can walk from the start, without entering a room that `blocks`. Nobody walks on from an exit. */
export function reach(board: Board, blocks: (thing: Thing) => boolean = isFatal): Reach {
  const passages = passagesOf(board);
  const moves = new Int32Array(passages.length).fill(UNREACHED);
  const rooms = [board.start];
  let shortest: number | undefined;
  moves[board.start] = 0;
  for (const cell of rooms) {
    if (board.things[cell] === "exit") continue;
    for (const next of passages[cell]!) {
      const thing = thingAt(board, next);
      if (thing === "exit") shortest ??= moves[cell]! + 1;
      if (next === OUTSIDE || moves[next] !== UNREACHED || blocks(thing)) continue;
      moves[next] = moves[cell]! + 1;
      rooms.push(next);
    }
  }
  return { moves, rooms, shortest };
}

/** Whether an ogre or worse stands before every exit and every sword. */
export function slingMustFaceOgre(board: Board): boolean {
  const { rooms, shortest } = reach(board, (thing) => isFatal(thing) || thing === "ogre");
  return shortest === undefined && !rooms.some((cell) => board.things[cell] === "sword");
}
