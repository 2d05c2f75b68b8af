import { expect } from "vitest";
import { DIRECTIONS } from "../../src/kit/grid.ts";
import { browserTest, opened, see } from "../support/browser.ts";
import { arena } from "../support/browser-dungeon.ts";

browserTest("hovering inspects a monster, and a click attacks it", async () => {
  const { page, at } = await arena({ spawn: ["gnawer"] });
  const cards = new Map();
  for (const { x, y } of Object.values(DIRECTIONS)) {
    await page.mouse.move(...at(x, y));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    for (const text of await page.locator(".hover-card").allInnerTexts()) cards.set(text, at(x, y));
  }
  expect([...cards.keys()]).toEqual([expect.stringMatching(/gnawer[\s\S]*You hit it \d+% of the time/)]);
  await page.mouse.click(...[...cards.values()][0]);
  await see(page, /You \w+ the gnawer/, "[role=log]");
});

browserTest("a screen reader is told each message, and what is near", async () => {
  const page = await opened({ link: "#seed=3" });
  await page.keyboard.type(":look\n");
  await see(page, /You are in a room/, "[role=log]");
  await page.keyboard.press("o");
  await expect.poll(() => page.locator(".visually-hidden[role=status]").textContent()).toMatch(/north|south|east|west/);
});
