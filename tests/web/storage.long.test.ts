// The page's storage: the database, its journal, and the first layout.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readSave } from "../../src/runs/saves/save-file.ts";
import { browserTest, downloaded, faultsOnScreen, opened, push, see, typeCommands } from "../support/browser.ts";
import {
  dumpStorage,
  emptyFiller,
  fillableDatabase,
  fillLocalStorage,
  journalEmptied,
  localKeys,
  noDatabase,
  noStorage,
  restoreStorage,
} from "../support/browser-storage.ts";

const STORY = "#story=low-water";
const FIRST_LAYOUT = JSON.parse(readFileSync("tests/samples/browser-storage-1.json", "utf8"));
const MAZE_SLOT = "saves/maze+first-steps-b189c13a";

const moveAt = (turn) => (turn % 2 ? "west" : "east");
/** Plays the story from one turn to another. */
const play = (page, from, to) => typeCommands(page, ...Array.from({ length: to - from }, (_, at) => moveAt(from + at)));
const fill = (page, isFull) => page.evaluate((value) => (window.isFull = value), isFull);
const alertOf = (page) => page.locator("#app [role=alert]").innerText();

async function continuesAt(page, turn) {
  await page.goto("about:blank");
  await page.goBack();
  await push(page, "Save and go to the title");
  await see(page, `turn ${turn}`, ".resume");
}

browserTest("an answered command is in the journal at once, so a tab that dies loses none", async () => {
  const page = await opened({ link: STORY, before: fillableDatabase });
  await fill(page, true);
  await play(page, 0, 5);
  expect(await alertOf(page)).toBe("");
  const dump = await dumpStorage(page);
  const next = await opened();
  await restoreStorage(next, dump);
  await see(next, "turn 5", ".resume");
  await journalEmptied(next);
  await next.reload();
  await see(next, "turn 5", ".resume");
});

browserTest("a journal that is older than the database takes nothing back", async () => {
  const page = await opened({ link: STORY, before: fillableDatabase });
  await fill(page, true);
  await play(page, 0, 2);
  const { localStorage } = await dumpStorage(page);
  await fill(page, false);
  await play(page, 2, 5);
  await push(page, "Save and go to the title");
  await journalEmptied(page);
  await restoreStorage(page, { localStorage });
  await see(page, "turn 5", ".resume");
});

browserTest("100 named saves fit, at many times the size of localStorage, and can be deleted", async () => {
  const page = await opened({ link: STORY });
  await typeCommands(page, ...Array.from({ length: 100 }, (_, number) => [moveAt(number), `save n${number}`]).flat());
  await journalEmptied(page);
  const stored = () => dumpStorage(page).then(({ texts }) => Object.keys(texts).filter((name) => /mark$/.test(name)));
  await expect.poll(stored, { timeout: 30_000 }).toHaveLength(100);
  expect(Object.values((await dumpStorage(page)).texts).join("").length).toBeGreaterThan(5.3e6);
  await page.reload();
  await typeCommands(page, "restore n41");
  await see(page, /Restored.*turn 42/, ".latest");
  await push(page, "Save and go to the title");
  for (const name of ["Saved games", /^Named saves/, /^"n99"/, "Delete it", "Yes"]) await push(page, name);
  await page.reload();
  await push(page, "Saved games");
  await see(page, "99 saves", "dialog");
});

browserTest("without IndexedDB, localStorage keeps the game", async () => {
  const page = await opened({ link: STORY, before: noDatabase });
  await play(page, 0, 3);
  expect(await alertOf(page)).toBe("");
  await continuesAt(page, 3);
});

browserTest("with localStorage full, the database keeps the game", async () => {
  const page = await opened({ link: STORY });
  await journalEmptied(page);
  await page.evaluate(fillLocalStorage);
  await play(page, 0, 3);
  await expect.poll(async () => Object.values((await dumpStorage(page)).texts).join()).toContain('"turn":3');
  expect(await alertOf(page)).toBe("");
  await continuesAt(page, 3);
});

browserTest("blocked storage is reported; the game goes on, and can be downloaded, or left and continued", async () => {
  const page = await opened({ link: STORY, before: noStorage, device: "phone" });
  await play(page, 0, 3);
  await see(page, /Not saved:.*not allowed to store/, "#app [role=alert]");
  expect(await faultsOnScreen(page)).toEqual([]);
  expect(readSave((await downloaded(page, "Download the save")).text, "it").save.metadata.turn).toBe(3);
  await push(page, "Save and go to the title");
  await see(page, "turn 3", ".resume");
  await see(page, "Nothing is being saved", "#app [role=alert]");
  for (const name of [/^Continue/, "Menu", "Abandon this run", "Yes", /^Low Water/]) await push(page, name);
  await play(page, 0, 1);
  await push(page, "Save and go to the title");
  await see(page, "turn 1", ".resume");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

browserTest("full storage is reported, leaves the last save whole, and saving goes on when there is room", async () => {
  const page = await opened({ link: STORY, before: fillableDatabase });
  await journalEmptied(page);
  await fill(page, true);
  await page.evaluate(fillLocalStorage);
  await play(page, 0, 1);
  await see(page, /Not saved:.*no room left/, "#app [role=alert]");
  await typeCommands(page, "save");
  await see(page, "could not save that", ".latest");
  const [, kept] = Object.entries((await dumpStorage(page)).texts).find(([name]) => name.endsWith(".save"));
  expect(readSave(kept, "it").damage).toBeUndefined();
  await fill(page, false);
  await play(page, 1, 2);
  await expect.poll(() => alertOf(page)).toBe("");
  await page.evaluate(emptyFiller);
  await play(page, 2, 3);
  await continuesAt(page, 3);
});

browserTest("saves in a database that cannot be opened are not replaced, and the page says so", async () => {
  const refuse = () => sessionStorage.refused && Object.defineProperty(window, "indexedDB", { value: undefined });
  const page = await opened({ link: STORY, before: `if (location.protocol === "file:") (${refuse})()` });
  await play(page, 0, 3);
  await push(page, "Save and go to the title");
  await journalEmptied(page);
  await page.evaluate(() => sessionStorage.setItem("refused", "yes"));
  await page.reload();
  await see(page, /Nothing is being saved:.*cannot be reached/, "#app [role=alert]");
  await push(page, /^Low Water/);
  await play(page, 0, 1);
  await see(page, /Not saved:.*cannot be reached/, "#app [role=alert]");
  await page.evaluate(() => sessionStorage.clear());
  page.on("dialog", (question) => question.accept());
  await continuesAt(page, 3);
});

browserTest("the browser is asked to keep the storage, once there is a save", async () => {
  const before = () => {
    if (navigator.storage) navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1);
  };
  const page = await opened({ before });
  expect(await page.evaluate("window.asked")).toBeUndefined();
  await push(page, /^Low Water/);
  await play(page, 0, 2);
  expect(await page.evaluate("window.asked")).toBe(1);
});

browserTest("a save of the first layout stays where an older page can find it, until it is played here", async () => {
  const page = await opened();
  await restoreStorage(page, { localStorage: FIRST_LAYOUT });
  await see(page, "2 moves", ".resume");
  expect(await localKeys(page, "saves/")).toHaveLength(2);
  await push(page, /^Continue/);
  await typeCommands(page, "north");
  await push(page, "Save and go to the title");
  expect([...(await localKeys(page, "saves/")), ...(await localKeys(page, "tail:"))]).toEqual([]);
  // An older page, finding no save, starts a run of its own in that slot.
  await restoreStorage(page, { localStorage: FIRST_LAYOUT });
  await see(page, "3 moves", ".resume");
});

browserTest("a crowded first layout moves to the database, and an interrupted move loses nothing", async () => {
  const mark = readFileSync("tests/samples/story-1-named-save.mark", "utf8");
  const count = Math.ceil(1.2e6 / mark.length);
  const marks = Array.from({ length: count }, (_, number) => [`undercroft:saves/story-x@n${number}.mark`, mark]);
  const localStorage = { ...FIRST_LAYOUT, ...Object.fromEntries(marks) };
  const page = await opened({ before: `(${fillableDatabase})(); window.isFull = window.name === "full"` });
  const findsEverything = async () => {
    await see(page, "2 moves", ".resume");
    await push(page, "Saved games");
    await see(page, `${count} saves`, "dialog");
  };
  await page.evaluate(() => (window.name = "full"));
  await restoreStorage(page, { localStorage });
  await findsEverything();
  expect(await localKeys(page, "saves/")).toHaveLength(count + 2);
  await page.evaluate(() => (window.name = ""));
  // The second time is as if the tab had closed between the commit and the clearing up.
  for (const _ of ["whole", "resumed"]) {
    await restoreStorage(page, { localStorage });
    await findsEverything();
    expect(await localKeys(page, "saves/")).toEqual([]);
  }
  expect((await dumpStorage(page)).texts[`${MAZE_SLOT}.save`]).toContain('"command":"south"');
});
