// Two tabs of one browser, and reloading at an ending.
import { expect } from "vitest";
import { browserTest, exported, opened, push, see, starterStoryPage, typeCommands } from "../support/browser.ts";
import { secondTab } from "../support/browser-storage.ts";
import { corridor } from "../support/maze.ts";

const DEADLY = `
title: The Pit
hero: { hp: 1 }
monsters:
  hunter: { glyph: H, hp: 900, damage: 900, speed: 30, traits: [boss, intelligent, telepathic, tunnelling] }
levels: [{ monsters: 0, objects: 0 }]
remove: { monsters: [underminer] }
`;

async function die(page) {
  for (let turns = 0; turns < 500 && (await page.locator(".ending").count()) === 0; turns++) {
    await typeCommands(page, "wait");
  }
  await see(page, "You died", "dialog");
}

browserTest("a dungeon's ending outlasts a reload, and its New run asks about another tab's run", async () => {
  const address = exported({ "pit.yaml": DEADLY });
  const first = await opened({ address, link: "#seed=1" });
  await die(first);
  const ending = await first.locator("dialog").innerText();
  const second = await secondTab(first, address);
  await typeCommands(second, "wait");
  await first.reload();
  await see(first, ending, "dialog");
  await push(first, "New run");
  await see(first, /Another run is saved here.*turn 1/, "dialog");
  await first.keyboard.press("Escape");
  await typeCommands(second, "wait");
  await second.reload();
  await see(second, /Turn\s+2/);
});

browserTest("a maze's death outlasts a reload, and can be tried again", async () => {
  const page = await opened({
    address: exported({ "pit.txt": "+---+---+\n| U   P |\n+   +---+\n| X |   |\n+---+---+\n" }),
    device: "phone",
  });
  await push(page, "East");
  const shown = await page.locator("main").innerText();
  await page.reload();
  await see(page, shown, "main");
  await push(page, "Try again");
  await page.reload();
  await see(page, "Try 2");
});

browserTest("a story's losing ending outlasts a reload, and can be undone", async () => {
  const page = await opened({ address: starterStoryPage(), device: "phone" });
  await typeCommands(page, ...Array(6).fill(["east", "west"]).flat(), "east");
  const ending = await page.locator(".latest").innerText();
  expect(ending).toContain("The candle goes out");
  await page.reload();
  await see(page, ending, ".latest");
  await push(page, /^Undo/);
  await see(page, /Candle Left\s+1/, ".vitals");
});

browserTest("a link that is cancelled stops no other tab, and one that is answered late loses no move", async () => {
  const address = exported({ "long.txt": corridor("U . . . . . . X") });
  const first = await opened({ address, link: "#seed=1" });
  await typeCommands(first, "east");
  const second = await secondTab(first, `${address}#seed=2`);
  await see(second, "Another run is saved here", "dialog");
  await push(second, "Close");
  await typeCommands(first, "east");
  await see(second, "2 moves", ".resume");
  for (const tab of [first, second]) expect(await tab.locator("body").innerText()).not.toContain("another tab");

  await second.goto(`${address}#seed=3`);
  await see(second, "2 moves", "dialog");
  await typeCommands(first, "east");
  await see(second, "3 moves", ".resume");
  await push(second, "Continue the saved run");
  await see(second, "3 moves", ".maze-stats");
  await see(first, "open in another tab", "dialog");
});

browserTest("two tabs keep each other's options", async () => {
  const first = await opened();
  const second = await secondTab(first);
  for (const tab of [first, second]) await push(tab, "Options");
  await first.getByLabel("Light").check();
  await second.getByLabel("Show tips").uncheck();
  await expect.poll(() => second.getByLabel("Light").isChecked()).toBe(true);
  await first.reload();
  await push(first, "Options");
  expect([await first.getByLabel("Light").isChecked(), await first.getByLabel("Show tips").isChecked()]).toEqual([
    true,
    false,
  ]);
});
