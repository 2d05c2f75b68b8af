import { expect } from "vitest";
import { starters } from "#bundled";
import { browserTest, exported, opened, push, see } from "../support/browser.ts";

const starter = () => exported({ "locked-in.yaml": starters.story });

browserTest("by keys alone, with words, numbers and recalled lines; the gauge and the map follow", async () => {
  const page = await opened({ address: starter() });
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

browserTest("by touch alone, with undo, a hint, the map and a thing that is carried", async () => {
  const page = await opened({ address: starter(), device: "phone" });
  for (const name of [
    /^East/,
    /^Take long ruler/,
    "Undo",
    /^Take long ruler/,
    "Map and belongings",
    "Long ruler",
    "Examine",
  ])
    await push(page, name);
  await see(page, "A yard of boxwood", ".latest");
  await push(page, "Map and belongings");
  await page.locator("dialog .room", { hasText: "Reading" }).tap();
  await push(page, "Hint");
  await see(page, "That ruler would make your arm a yard longer.", ".latest");
  for (const name of [/^Sweep shelf/, /^Unlock door/, /^South/]) await push(page, name);
  await see(page, "You have won.", ".latest");
  await push(page, "Start again");
  await see(page, "You only shut your eyes", ".latest");
});

browserTest("save and restore work, and outlast a reload", async () => {
  const page = await opened({ address: starter() });
  await page.keyboard.type("east\nsave here\nwest\n");
  await page.reload();
  await see(page, "Shelves climb", ".latest");
  await page.keyboard.type("restore here\n");
  await see(page, "A desk fills most of it.", ".latest");
});
