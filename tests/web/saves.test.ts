import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { readSave } from "../../src/runs/saves/save-file.ts";
import { browserTest, opened, openSave, push, see, typeCommands } from "../support/browser.ts";
import { lastFrame, saveOf } from "../support/browser-saves.ts";
import { folder } from "../support/command.ts";

const MOVES = {
  dungeon: ["explore", "wait", "wait"],
  maze: ["north", "east", "south", "west"],
  story: ["take torch", "east", "north"],
};

const stateIn = (text) => readSave(text, "the download").save.state;

browserTest.each(Object.keys(MOVES))(
  "the %s goes on after a reload, and its save goes to the terminal and back",
  async (game) => {
    const page = await opened({ link: `#game=${game}&seed=5` });
    await typeCommands(page, ...MOVES[game]);
    const before = await saveOf(page);
    await page.reload();
    await see(page, /welcome back/i, "[role=log]");
    expect(stateIn(await saveOf(page))).toBe(stateIn(before));

    const cwd = folder({ "lent.save": before });
    const inTerminal = lastFrame(["open", "lent.save", "--slot", "lent"], MOVES[game], cwd);
    const unbroken = lastFrame([game, "--seed", "5"], [...MOVES[game], ...MOVES[game]]);
    expect(inTerminal).toEqual(unbroken);
    expect(unbroken.turn).toBeGreaterThan(0);

    const back = readFileSync(join(cwd, `data/saves/${game}-lent.save`), "utf8");
    await push(page, "Save and go to the title");
    await openSave(page, back);
    await push(page, /^Abandon it/);
    writeFileSync(join(cwd, "again.save"), await saveOf(page));
    expect(lastFrame(["open", "again.save"], [], cwd)).toMatchObject({ turn: unbroken.turn, view: unbroken.view });
  },
);

browserTest("all that the first version kept in a browser opens whole", async () => {
  const page = await opened();
  const sample = JSON.parse(readFileSync("tests/samples/browser-storage-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(localStorage, items), sample);
  await page.reload();
  await push(page, /^Continue/);
  await see(page, /Sword[\s\S]*2 moves/, ".maze-stats");
  expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe("high-contrast");
  await push(page, "Save and go to the title");
  // This seed starts with nothing in sight, so the only tip that is due is the one that the sample has seen.
  await page.evaluate(() => location.assign("#seed=7&kit=miner"));
  await see(page, "to win", "[role=log]");
  expect(await page.locator(".tip").count()).toBe(0);
  await push(page, "Save and go to the title");
  await push(page, "Workshop");
  await see(page, "A draft board", ".cm-content");
});
