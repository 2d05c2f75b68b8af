// What the player needs to see stays in view, and uncovered.
import { expect } from "vitest";
import { storyAt } from "../../scripts/tour/sample-saves.ts";
import { browserTest, exported, opened, openSave, push } from "../support/browser.ts";

/** Whether the middle of the last such element is on screen, with nothing from outside `layer` over it. */
function isInView(page, selector, layer = selector) {
  return page
    .locator(selector)
    .last()
    .evaluate((element, within) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(within));
    }, layer);
}

browserTest("late in a story the score, the belongings and the current room are all in view", async () => {
  const page = await opened();
  await openSave(page, storyAt("low-water", 0.9).save);
  for (const part of [".vitals", ".story-side .row", ".room.here"])
    await expect.poll(() => isInView(page, part), { message: part }).toBe(true);

  await page.setViewportSize({ width: 360, height: 640 });
  await push(page, "Map and belongings");
  for (const part of ["dialog .row", "dialog .room.here"])
    await expect.poll(() => isInView(page, part), { message: part }).toBe(true);
});

browserTest("on a phone, long messages never cover the player at the foot of a tall maze", async () => {
  const shaft = "|   |\n+   +\n".repeat(12);
  const board = `+---+\n| U |\n+   +\n${shaft}|   |\n+   +\n| X |\n+---+\n`;
  const page = await opened({ address: exported({ "shaft.txt": board }), device: "phone" });
  await page.keyboard.type(`${"j".repeat(13)}:help\n`);
  await page.keyboard.press("Escape");
  expect((await page.locator(".log").boundingBox()).height).toBeGreaterThan(120);
  await expect.poll(() => isInView(page, ".maze-map .focus", ".maze-map")).toBe(true);
});
