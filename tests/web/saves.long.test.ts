import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

import { browserTest, exported, opened, openSave, push, see, typeCommands } from "../support/browser.ts";
import { lastFrame, saveOf } from "../support/browser-saves.ts";
import { folder } from "../support/command.ts";

browserTest(
  "a link carries a seed and a kit; one for another run asks first, and a bad one says what is wrong",
  async () => {
    const address = exported();
    const page = await opened({ address, link: "?seed=a%20b&kit=verger" });
    await page.keyboard.type("..");
    expect(page.url()).toBe(`${address}#game=dungeon&seed=a+b&kit=verger`);
    const cwd = folder({ "linked.save": await saveOf(page) });
    expect(lastFrame(["open", "linked.save"], [], cwd).view).toEqual(
      lastFrame(["dungeon", "--seed", "a b", "--kit", "verger"], ["wait", "wait"]).view,
    );

    await page.goto(`${address}#seed=other`);
    await push(page, "Continue the saved run");
    await see(page, /Turn\s+2/);
    for (const [link, words] of [
      ["game=chess", 'no game "chess"'],
      ["game=maze&size=1x900", "size=12x8"],
      ["story=nowhere", "deep-shift, low-water"],
      [`seed=${"9".repeat(300)}`, "the limit is 200"],
    ]) {
      await page.goto(`${address}#${link}`);
      await see(page, new RegExp(words), "dialog");
    }
  },
);

browserTest(
  "Back leaves a game for the title, and a run that has been abandoned is not started again by a reload",
  async () => {
    const page = await opened();
    await page.keyboard.press("Enter");
    // In the dark nothing wakes, so no key is dropped as typed ahead of danger.
    await page.keyboard.type("S.");
    await page.goBack();
    await see(page, /Continue[\s\S]*turn 2/, ".title");
    await page.goForward();
    await page.locator(".map").waitFor();
    await page.keyboard.type("QAy");
    await page.reload();
    await see(page, "The walls are not safe.");
    expect(await page.getByRole("button", { name: /^Continue/ }).count()).toBe(0);
  },
);

browserTest("a second tab takes the game over, both say so, and no move is lost either way", async () => {
  const first = await opened({ link: "#seed=5" });
  await first.keyboard.type("...");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await see(second, "open in another tab", "#app [role=alert]");
  await see(first, "open in another tab", "dialog");
  await second.keyboard.type("..");
  await see(second, /Turn\s+5/);
  await push(first, "Play it here instead");
  await see(first, /Turn\s+5/);
  await see(second, "open in another tab", "dialog");
});

browserTest("a file that is not a whole save is refused in words", async () => {
  const page = await opened({ link: "#seed=5" });
  const whole = await saveOf(page);
  await push(page, "Save and go to the title");
  for (const [text, words] of [
    ["a shopping list", "not an Undercroft save"],
    [whole.slice(0, 5000), "damaged or cut short"],
    [whole.replace(/save \d+/, "save 99"), "newer Undercroft"],
  ]) {
    await openSave(page, text);
    await see(page, words, "dialog");
    await page.keyboard.press("Escape");
  }
});

browserTest("a site's own query is left in the address, and the page's parameters are taken out of it", async () => {
  const address = exported();
  const page = await opened({ address, link: "?ref=a%20b&board=first-steps&x&seed=3" });
  await page.locator(".maze").waitFor();
  expect(page.url()).toBe(`${address}?ref=a%20b&x#game=maze&board=first-steps&seed=3`);
  await push(page, "Save and go to the title");
  expect(page.url()).toBe(`${address}?ref=a%20b&x`);
});

browserTest("no link is offered for a run whose content the page does not have", async () => {
  const cwd = folder({ "mod.yaml": "format: pack/1\nhero: { hp: 900 }\n" });
  lastFrame(["dungeon", "--pack", "mod.yaml", "--seed", "5", "--slot", "mod"], ["wait"], cwd);
  const page = await opened();
  await openSave(page, readFileSync(join(cwd, "data/saves/dungeon-mod.save"), "utf8"));
  expect(page.url()).not.toContain("#");
  await push(page, "Menu");
  await push(page, /^Copy a link/);
  await see(page, "would start a different game", "dialog");
});

browserTest("on a phone, a run that was replaced or abandoned is brought back, and dates are local", async () => {
  const page = await opened({ link: "#story=low-water", device: "phone", timezoneId: "Pacific/Kiritimati" });
  await page.clock.setFixedTime("2030-01-01T20:00:00Z");
  await typeCommands(page, "east", "west");
  for (const name of ["Menu", "Abandon this run", "Yes", "Scores"]) await push(page, name);
  await see(page, /abandoned.*2030-01-02/, "dialog");
  await page.reload();
  for (const name of ["Saved games", /^Abandoned runs/, /^Low Water/, "Bring it back"]) await push(page, name);
  await push(page, "Save and go to the title");
  await see(page, "turn 2", ".resume");
  await push(page, "Scores");
  await see(page, "no scores yet", "dialog");
});
