import { expect, test } from "vitest";
import { corridor, drawn } from "../../../../tests/support/maze.ts";
import { bestWay } from "./best-way.ts";

test("a sword is worth a kobold, which is not fought again on the way back", () => {
  const way = bestWay(drawn(corridor("S K U O X")))!;
  expect(way.survival).toBeCloseTo(0.75 * 0.96, 12);
  expect(way.trail).toEqual([2, 1, 0, 1, 2, 3, 4]);
});

test("a sword is not worth an ogre, nor any use beyond the exit", () => {
  expect(bestWay(drawn(corridor("S O U K X")))!.survival).toBe(0.75);
  expect(bestWay(drawn(corridor("U O X S")))!.survival).toBe(0.2);
});
