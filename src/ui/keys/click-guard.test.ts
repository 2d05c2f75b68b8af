import { expect, test } from "vitest";
import { ModeStack } from "../mode-stack.ts";
import { ClickGuard } from "./click-guard.ts";

const HERE = { x: 100, y: 100 };
const FAR = { x: 100, y: 200 };

/** A screen that was clicked at time 0. `change` then acts on the modes, and is drawn at `drawnAt` with `status`. */
function afterClick({ change = (modes) => modes.open({ press() {} }), drawnAt = 0, status = "playing" } = {}) {
  const modes = new ModeStack({ press() {} });
  const guard = new ClickGuard(modes, 10);
  guard.shown(-5000, "playing");
  expect(guard.accepts(HERE, 0)).toBe(true);
  change(modes);
  if (drawnAt !== null) guard.shown(drawnAt, status);
  return (at, ...times) => times.map((time) => guard.accepts(at, time));
}

test("quick clicks all count while the screen stays the same", () => {
  expect(afterClick({ change() {} })(HERE, 50, 100, 150)).toEqual([true, true, true]);
});

test("a new dialog takes no click in the same place until the clicks have paused", () => {
  expect(afterClick()({ x: 108, y: 95 }, 400, 800, 1200, 1700, 1750)).toEqual([false, false, false, true, true]);
});

test("a click aimed somewhere else counts at once", () => {
  expect(afterClick()(FAR, 50)).toEqual([true]);
});

test("the pause starts when the dialog is drawn, however late that is", () => {
  expect(afterClick({ drawnAt: 3000 })(HERE, 200, 3400, 3900)).toEqual([false, false, true]);
});

test("no click counts on a dialog that is not drawn yet, or while one is being loaded", () => {
  expect(afterClick({ drawnAt: null })(FAR, 9000)).toEqual([false]);
  expect(afterClick({ change: (modes) => modes.waitFor(new Promise(() => {})) })(FAR, 9000)).toEqual([false]);
});

test("after a click ends the game, no click anywhere counts until they have paused for a second", () => {
  expect(afterClick({ change() {}, status: "lost" })(FAR, 900, 1800, 2800)).toEqual([false, false, true]);
});

test("an ending long after the last click holds up no click elsewhere", () => {
  expect(afterClick({ status: "lost", drawnAt: 60_000 })(FAR, 60_050)).toEqual([true]);
});
