import { expect, test } from "vitest";
import { corridor, scene } from "../../../../tests/support/maze.ts";

test("notes tell the place, what was left behind, and each untried way with its signs", () => {
  const game = scene(corridor("X U G25 . P"), { warnings: true });
  expect(game.play("e", "e", "notes").split("\n").slice(0, 4)).toEqual([
    "You are 2 east of the start, and have seen 3 rooms.",
    "25 gold: 1 west.",
    "Here: untried to the east; draught of a pit.",
    "2 west: untried to the west; no sign.",
  ]);
});

test("after a try they tell the whole board and the best way", () => {
  expect(scene(corridor("X . U P")).play("e", "notes").split("\n")).toEqual([
    "The board is 4 rooms wide and 1 deep. From the start:",
    "A pit: 1 east.",
    "An exit: 2 west.",
    "The best way: 2 west.",
  ]);
});

test("go walks to a room that has been seen, but never into the unknown or a danger", () => {
  const game = scene(corridor("X U . P"));
  expect(game.play("e", "e", "again", "go 2 east")).toBe("You know of no safe way into that room.");
  expect(game.play("go 1 west")).toBe("You have not seen that room.");
  expect(game.play("go 1 east")).toMatch(/^You walk 1 room/);
  expect(game.view().position).toEqual({ x: 1, y: 0 });
});
