import { expect, test } from "vitest";
import { ModeStack } from "../mode-stack.ts";
import { TypeAheadGuard } from "./type-ahead.ts";

/**
 * The keys that get through, where "!" brings danger. Each comes with the millisecond at which it was
 * read, and if that differs, the one at which its answer was drawn.
 */
function accepted(...presses) {
  const got: string[] = [];
  const modes = new ModeStack({
    draw() {},
    press(key) {
      if (key === "!" && !got.includes("!")) modes.blockTypeAhead();
      got.push(key);
    },
  });
  const guard = new TypeAheadGuard(modes);
  for (const [key, at, drawnAt = at] of presses) {
    guard.press(key, at);
    if (drawnAt !== null) guard.shown(drawnAt);
  }
  return got.join("");
}

test("keys queued behind the one that brought danger are dropped", () => {
  expect(accepted(["a", 0], ["!", 0], ["b", 0], ["c", 100], ["d", 400], ["e", 400])).toBe("a!de");
});

test("a held key counts again only once it has been let go", () => {
  const held = Array.from({ length: 30 }, (_, repeat) => ["!", repeat * 35]);
  expect([accepted(...held), accepted(...held, ["!", 1500])]).toEqual(["!", "!!"]);
});

test("however slow the command, the time to react starts when its danger is drawn", () => {
  expect(accepted(["!", 0, null], ["b", 900, 900], ["c", 910], ["d", 1100])).toBe("!d");
});
