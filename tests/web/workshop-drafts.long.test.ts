// Editing, opening and storing drafts in the workshop.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { openInWorkshop } from "../../scripts/tour/workshop.ts";
import { bundledExamples } from "../../src/web/workshop/examples.ts";
import { browserTest, downloaded, faultsOnScreen, push, see } from "../support/browser.ts";
import { BOARD, editorOf, lineOfCursor, seeStatus, source, workshop } from "../support/workshop.ts";

const LEVEL = bundledExamples().at(-1).files[0].source;

browserTest("the editor indents YAML as it is typed, and has the keys that its help lists", async () => {
  const page = await workshop({ content: "monsters:" });
  await editorOf(page).press("Control+End");
  await page.keyboard.type("\nadder:\nhp: 5\nhq: 6");
  await see(page, /^Line 4\s+Unknown field "hq"/, ".problems");
  for (const key of ["Control+Home", "F8", "Control+/", "Control+[", "Control+[", "Control+]"])
    await page.keyboard.press(key);
  for (const key of ["Control+z", "Control+Shift+Z"]) await page.keyboard.press(key);
  await seeStatus(page, "No problems");
  expect((await source(page)).text).toBe("monsters:\n  adder:\n    hp: 5\n  # hq: 6");
});

browserTest("a file from Notepad, dropped on the editor, is opened as clean text", async () => {
  const page = await workshop();
  const text = BOARD.replace("Corridor", "Café");
  const bytes = [...Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "café.txt"));
    return transfer;
  }, bytes);
  await editorOf(page).dispatchEvent("drop", { dataTransfer });
  await seeStatus(page, /No problems\s+Maze board[\s\S]*best chance of survival is 75%/);
  expect(await source(page)).toEqual({ name: "café.txt", text });
});

browserTest("what is too large or is not text is refused, and the draft stays", async () => {
  const page = await workshop({ content: BOARD });
  for (const [content, why] of [
    [Buffer.alloc(4 * 1024 * 1024 + 1, "a"), "over the limit of 4 MB"],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "neither text nor an RLG327 dungeon"],
  ]) {
    await openInWorkshop(page, "other", content);
    await see(page, why, "dialog");
    await page.keyboard.press("Escape");
  }
  await editorOf(page).evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "a\n".repeat(2 * 1024 * 1024));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await see(page, "over the limit of 4 MB", "header");
  expect((await source(page)).text).toBe(BOARD);
});

browserTest("a binary dungeon has problems by byte, survives a reload, and can be played", async () => {
  const misversioned = LEVEL.with(15, 7);
  const page = await workshop({ name: "dungeon", content: misversioned });
  await page.reload();
  await push(page, /Byte 12/);
  expect(await page.locator(".cm-lintRange").allInnerTexts()).toEqual(["00"]);
  await expect.poll(() => lineOfCursor(page)).toMatch(/^31 38 00 00 00 07/);
  await page.keyboard.type("x");
  await push(page, "Download");
  const [download] = await Promise.all([page.waitForEvent("download"), push(page, /^The source/)]);
  expect(new Uint8Array(readFileSync(await download.path()))).toEqual(misversioned);

  await seeStatus(page, /1 warning[\s\S]*Layout F2018/);
  await page.getByLabel("Hold to the course's rules").check();
  await seeStatus(page, "1 error");
  await page.getByLabel("Hold to the course's rules").uncheck();
  await push(page, "Play");
  await page.locator(".dungeon").waitFor();
});

browserTest(
  "the draft survives an instant reload, is followed by another tab, and is not lost to a new one",
  async () => {
    const page = await workshop();
    await page.keyboard.insertText(BOARD);
    await page.reload();
    await seeStatus(page, "Maze board");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await editorOf(other).press("Control+Home");
    await other.keyboard.insertText("Long ");
    await see(page, "Long Corridor", ".editor");
    await other.close();

    await push(page, "New");
    await push(page, /^A story/);
    await seeStatus(page, "Locked In");
    await push(page, "Projects");
    await push(page, /^untitled/);
    expect((await source(page)).text).toBe(`Long ${BOARD}`);
  },
);

browserTest.each([
  ["QuotaExceededError", "there is no room left"],
  ["SecurityError", "this page is not allowed to store anything"],
])("storage that fails with %s is reported, and the draft can be rescued", async (name, words) => {
  const before = `Storage.prototype.setItem = () => { throw new DOMException("", "${name}"); }`;
  const page = await workshop({ before });
  await page.keyboard.insertText(BOARD);
  await see(page, `Draft not kept: ${words}`);
  await seeStatus(page, "No problems");
  expect((await downloaded(page, "Download it")).text).toBe(BOARD);
  expect(await faultsOnScreen(page)).toEqual([]);
});
