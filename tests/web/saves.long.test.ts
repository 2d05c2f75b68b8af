import { expect } from "vitest";
import { readSave } from "../../src/runs/saves/save-file.ts";
import { browserTest, downloaded, exported, faultsOnScreen, opened, openSave, push, see } from "../support/browser.ts";
import { lastFrame, saveOf } from "../support/browser-saves.ts";
import { folder } from "../support/command.ts";

browserTest("every answered command is in storage at once, so a tab that dies loses none", async () => {
  const address = exported();
  const page = await opened({ address, link: "#seed=5" });
  await page.keyboard.type(".....");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const next = await opened({ address });
  await next.evaluate((items) => Object.assign(localStorage, items), stored);
  await next.reload();
  await push(next, /^Continue/);
  await see(next, /Turn\s+5/);
});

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
      ["story=nowhere", "deep-shift or low-water"],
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
    await page.keyboard.type("..");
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

const block = () =>
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });

browserTest("blocked storage is reported; the game goes on, and can be downloaded, or left and continued", async () => {
  const page = await opened({ link: "#seed=5", before: block, device: "phone" });
  await page.keyboard.type("...");
  await see(page, /Not saved:.*not allowed to store/, "[role=alert]");
  expect(await faultsOnScreen(page)).toEqual([]);
  expect(readSave((await downloaded(page, "Download the save")).text, "it").save.metadata.turn).toBe(3);
  await push(page, "Save and go to the title");
  await see(page, /Continue[\s\S]*turn 3/);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

browserTest("full storage is reported, leaves the last save whole, and saving goes on when there is room", async () => {
  const page = await opened({ link: "#seed=5" });
  await page.keyboard.type("..");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler ${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.type("...");
  await see(page, /Not saved:.*no room left/, "[role=alert]");
  const kept = await page.evaluate(() => localStorage["undercroft:saves/dungeon.save"]);
  expect(readSave(kept, "it").damage).toBeUndefined();
  await page.evaluate(() =>
    Object.keys(localStorage).map((key) => key.startsWith("filler") && localStorage.removeItem(key)),
  );
  await page.keyboard.type(".");
  await see(page, "being saved again", "[role=log]");
  await page.reload();
  await see(page, /Turn\s+6/);
});

browserTest("a second tab takes the game over, both say so, and no move is lost either way", async () => {
  const first = await opened({ link: "#seed=5" });
  await first.keyboard.type("...");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await see(second, "open in another tab", "[role=alert]");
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
