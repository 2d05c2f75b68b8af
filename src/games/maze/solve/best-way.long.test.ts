import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard } from "../../../../tests/support/maze.ts";
import { type Board, beyond, OUTSIDE, openSides } from "../board.ts";
import { bestWay } from "./best-way.ts";
import { reach } from "./reach.ts";

const ODDS = { kobold: [0.75, 0.99], ogre: [0.2, 0.96], dragon: [0, 0], pit: [0, 0] };

/** Visits every state that play can reach: the room, the weapon, and the set of dead monsters. */
function bruteForce(board: Board) {
  const states = [{ cell: board.start, armed: 0, dead: 0, chance: 1, moves: 0 }];
  const best = new Map<number, number>();
  let [survival, shortest] = [0, undefined as number | undefined];
  for (const { cell, armed, dead, chance, moves } of states) {
    for (const side of openSides(board.walls[cell])) {
      const next = beyond(board, cell, side);
      const thing = next === OUTSIDE ? "exit" : board.things[next];
      if (thing === "exit") {
        survival = Math.max(survival, chance);
        shortest ??= moves + 1;
        continue;
      }
      const fights = thing in ODDS && !(dead & (1 << next));
      const state = {
        cell: next,
        armed: thing === "sword" ? 1 : armed,
        dead: fights ? dead | (1 << next) : dead,
        chance: fights ? chance * ODDS[thing][armed] : chance,
        moves: moves + 1,
      };
      const key = state.dead * 64 + next * 2 + state.armed;
      if (state.chance <= (best.get(key) ?? 0) * (1 + 1e-12)) continue;
      best.set(key, state.chance);
      states.push(state);
    }
  }
  return { survival, shortest };
}

test("the best chance and the shortest way agree with brute force", () => {
  let doubledBack = 0;
  fc.assert(
    fc.property(anyBoard(), (board) => {
      const expected = bruteForce(board);
      const way = bestWay(board);
      expect(way?.survival ?? 0).toBeCloseTo(expected.survival, 12);
      expect(reach(board).shortest).toBe(expected.shortest);
      if (way?.fights.some(({ cell }) => way.trail.indexOf(cell) !== way.trail.lastIndexOf(cell))) doubledBack++;
    }),
    { numRuns: 8000 },
  );
  // The hard case, a way that passes again through a beaten monster's room, must be among those tried.
  expect(doubledBack).toBeGreaterThan(20);
});
