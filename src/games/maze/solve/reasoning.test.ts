import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, drawn } from "../../../../tests/support/maze.ts";
import { playerOf } from "../../../runs/simulation/simulation.ts";
import { isMonster } from "../board.ts";
import { mazeSimulation } from "../bots/simulation.ts";
import { escapesByReasoning } from "./reasoning.ts";

test("a fork beside a pit is a guess, unless there is a way round", () => {
  const board = (way: string) =>
    drawn(`
      +---+---+---+
      | U       P |
      +${way}+   +---+
      |         X |
      +---+---+---+`);
  expect(escapesByReasoning(board("---"))).toBe(false);
  expect(escapesByReasoning(board("   "))).toBe(true);
});

test("a draught on one side and heat on the other clear the room between", () => {
  expect(
    escapesByReasoning(
      drawn(`
      +---+---+---+
      | U       P |
      +   +   +---+
      |     X |   |
      +   +---+---+
      | D |       |
      +---+---+---+`),
    ),
  ).toBe(true);
});

test("where the proof holds, a bot that sees only the view gets out", () => {
  let proved = 0;
  fc.assert(
    fc.property(anyBoard(5), (crowded) => {
      const things = crowded.things.map((thing) => (isMonster(thing) && thing !== "dragon" ? "nothing" : thing));
      const board = { ...crowded, things };
      if (!escapesByReasoning(board)) return;
      proved++;
      expect(playerOf(mazeSimulation({ board, warnings: true }, "careful"))("seed").end).toBe("won");
    }),
    { numRuns: 600 },
  );
  expect(proved).toBeGreaterThan(100);
});
