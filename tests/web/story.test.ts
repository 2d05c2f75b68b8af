import { expect } from "vitest";
import { browserTest, opened, see, starterStoryPage } from "../support/browser.ts";

browserTest("by keys alone, with words, numbers and recalled lines; the gauge and the map follow", async () => {
  const page = await opened({ address: starterStoryPage() });
  await see(page, /Candle Left\s+12/, ".vitals");
  await page.keyboard.type("west\n1\n");
  await see(page, "A desk fills most of it.", ".latest");
  expect(await page.getByRole("img").getAttribute("aria-label")).toBe("A map of Reading Room, Office (you are here)");
  await page.keyboard.type("take ruler\n");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await see(page, /Candle Left\s+11/, ".vitals");
  await page.keyboard.type("reach shelf, unlock door, s\n");
  await see(page, "You have won.", "[role=log]");
  await page.keyboard.type("quit\n");
  await see(page, "From the beginning", ".title");
});
