import { expect, test } from "vitest";
import { scene } from "../../../tests/support/scene.ts";
import { targets } from "./targets.ts";

test("a stone is aimed first at what would fall on an enemy, though another of its kind is nearer", () => {
  const game = scene(
    `.........
     ╥@.......
     ......m╥.`,
    { m: {}, lamp: { type: "light", power: 8 } },
    { bundled: true, hero: { wears: ["lamp"] } },
  );
  const stops = targets(game.view(), {}).map(({ x, y }) => [x, y]);
  expect(stops).toEqual([
    [8, 3],
    [1, 2],
    [7, 3],
  ]);
});
