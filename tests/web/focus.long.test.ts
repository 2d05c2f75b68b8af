// Keys, clicks and typed commands reach what they were meant for.
import { expect } from "vitest";
import { browserTest, exported, opened, push, see, starterStoryPage, typeCommands } from "../support/browser.ts";
import { arena } from "../support/browser-dungeon.ts";

const CORRIDOR = "+---+\n| U |\n+   +\n|   |\n+   +\n| X |\n+---+\n";
const maze = () => opened({ address: exported({ "corridor.txt": CORRIDOR }) });

browserTest("Up and Down move in the maze after a click on its map or its log", async () => {
  const page = await maze();
  await page.locator(".maze-window").click({ position: { x: 5, y: 5 } });
  await page.keyboard.press("ArrowDown");
  await page.locator(".log").click();
  await page.keyboard.press("ArrowUp");
  await see(page, "2 moves", ".maze-stats");
});

browserTest("typing reaches a story after a click on its map or text, and after selecting text", async () => {
  const page = await opened({ address: starterStoryPage() });
  await page.locator(".room.here").click();
  await page.keyboard.type("ea");
  await page.locator(".latest").click();
  await page.keyboard.type("st\n");
  await see(page, "A desk fills most of it.", ".latest");
  await page.locator(".latest h2").click({ clickCount: 3, position: { x: 10, y: 10 } });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe("Office");
  await page.keyboard.type("west\n");
  await see(page, "Shelves climb", ".latest");
});

browserTest.each(["Menu", "Help"])("Enter and Space go to the game once %s has closed", async (name) => {
  const { page } = await arena({});
  for (const open of [() => push(page, name), () => page.getByRole("button", { name }).press("Enter")]) {
    await open();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Space");
    await page.keyboard.press("Enter");
    expect(await page.locator("dialog h2").allInnerTexts()).toEqual(["Commands"]);
    await page.keyboard.press("Escape");
  }
  await see(page, /Turn\s+2/, ".numbers");
});

browserTest('a click on the map answers "Dig which way?"', async () => {
  const { page, at } = await arena({});
  await page.keyboard.press("ArrowUp");
  await push(page, "Dig");
  await see(page, "Dig which way?", ".caption");
  await page.mouse.click(...at(0, -3));
  await see(page, /^$/, ".caption");
  await see(page, /You (dig|break)/, "[role=log]");
});

browserTest.each([
  ["dungeon", async () => (await arena({ device: "phone" })).page, /^.{0,14}\n.{0,7}@/],
  ["maze", maze, /\+---\+/],
])("in the %s's command box, map shows the map, and quit saves and leaves", async (_, start, drawing) => {
  const page = await start();
  await typeCommands(page, "map");
  await see(page, drawing, "dialog pre");
  await page.keyboard.press("Escape");
  await typeCommands(page, "south", "quit");
  await see(page, "Continue", ".title");
});
