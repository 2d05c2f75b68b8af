import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, opened, push, see } from "../support/browser.ts";

import { restoreStorage } from "../support/browser-storage.ts";

browserTest("all that the first version kept in a browser opens whole", async () => {
  const page = await opened();
  const sample = JSON.parse(readFileSync("tests/samples/browser-storage-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(localStorage, items), sample);
  await page.reload();
  await push(page, /^Continue/);
  await see(page, /Sword[\s\S]*2 moves/, ".maze-stats");
  expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe("high-contrast");
  await push(page, "Save and go to the title");
  // Once the first scene is dealt with, the tip that is due is the one that the sample has seen.
  await page.evaluate(() => location.assign("#seed=5&kit=miner"));
  await see(page, "to win", "[role=log]");
  await see(page, "throws a stone", ".tip");
  const throwAndWait = ["r", "r", "r", ...".".repeat(12)];
  for (const key of throwAndWait) {
    await page.keyboard.press(key);
    expect((await page.locator(".tip").allTextContents()).join()).not.toContain("explores for you");
  }
  await push(page, "Save and go to the title");
  await push(page, "Workshop");
  await see(page, "A draft board", ".cm-content");
});

browserTest("all that the second layout keeps in a browser opens whole", async () => {
  const page = await opened();
  await restoreStorage(page, JSON.parse(readFileSync("tests/samples/browser-storage-2.json", "utf8")));
  // The last of its moves is only in the journal.
  await see(page, "2 moves", ".resume");
  for (const name of ["Saved games", /^Named saves/]) await push(page, name);
  await see(page, '"office" of Locked In', "dialog");
  for (const name of ["Close", "Scores", /Watch the replay/]) await push(page, name);
  await see(page, "Replay: won", ".subtitle");
});
