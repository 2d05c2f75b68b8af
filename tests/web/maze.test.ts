import { expect } from "vitest";
import { browserTest, exported, opened, push, see } from "../support/browser.ts";

const BOARD = `Two rooms down
+---+---+
| U | X |
+   +   +
| G     |
+---+---+
`;

const roomsDrawn = async (page) => (await page.locator(".floor.visited").getAttribute("d")).split("M").length - 1;

browserTest("by keys, the map grows room by room, and ends as the whole board", async () => {
  const page = await opened({ address: exported({ "board.txt": BOARD }) });
  expect(await roomsDrawn(page)).toBe(1);
  await page.keyboard.press("ArrowDown");
  expect(await roomsDrawn(page)).toBe(2);
  await page.keyboard.type("glk");
  await see(page, /You got out[\s\S]*[1-9]\d* gold/, ".maze-stats");
  expect(await page.getByRole("img").getAttribute("aria-label")).toBe("The whole board, with the way you took");
  await page.keyboard.type("w");
  expect(await page.getByRole("img").getAttribute("aria-label")).toBe("The whole board, with the best way");
});

browserTest("by touch alone, with the pad or on the map", async () => {
  const page = await opened({ address: exported({ "board.txt": BOARD }), device: "phone" });
  expect(await page.getByRole("button", { name: "East" }).isDisabled()).toBe(true);
  await push(page, "South");
  await push(page, "Take");
  const { x, y, width, height } = await page.locator(".maze-map .focus").boundingBox();
  await page.touchscreen.tap(x + width * 0.95, y + height / 2);
  await push(page, "North");
  await see(page, /You got out[\s\S]*[1-9]\d* gold/, ".maze-stats");
  await push(page, "Try again");
  await see(page, "Try 2");
});

browserTest("a board too large for the window scrolls to keep the player in sight", async () => {
  const posts = `${"+---".repeat(40)}+`;
  const board = `${posts}\n| U ${"    ".repeat(38)}  X |\n${posts}\n`;
  const page = await opened({ address: exported({ "long.txt": board }), device: "phone" });
  await page.keyboard.type("l".repeat(30));
  const { x, width } = await page.locator(".maze-map .focus").boundingBox();
  expect([x >= 0, x + width <= 361]).toEqual([true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
