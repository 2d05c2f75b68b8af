import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundled, starters } from "#bundled";
import { openInWorkshop } from "../../scripts/tour/workshop.ts";
import { bundledExamples, STARTERS } from "../../src/web/workshop/examples.ts";
import { checkDraft } from "../../src/web/workshop/work/check-draft.ts";
import { browserTest, downloaded, faultsOnScreen, push, see } from "../support/browser.ts";
import { BOARD, BROKEN_STORY, editorOf, source, storing, workshop } from "../support/workshop.ts";

const CHECK_SETTINGS = { strict: false, seed: "1", depth: 1, show: "terrain" };
const LEVEL = bundledExamples().at(-1).draft.source;

const findingsOn = (source, checkSettings = {}) =>
  checkDraft({ draft: { name: "file", source }, checkSettings: { ...CHECK_SETTINGS, ...checkSettings } }, () => {})
    .findings;
const seeStatus = (page, words) => see(page, words, "[role=status]");
const lineOfCursor = (page) => page.locator(".cm-activeLine").innerText();

test("every starter and example is faultless, and has a map and a game", () => {
  // The long story has tests of its own.
  for (const { name, draft } of [...STARTERS, ...bundledExamples()].filter(({ name }) => name !== "Low Water")) {
    const { problems, preview, embedded } = findingsOn(draft.source);
    expect([name, problems, preview?.game]).toEqual([name, [], embedded?.game ?? "a game"]);
  }
});

test("a story's map shows secret ways, and rooms that cannot be reached", () => {
  const secret = starters.story.replace(", else: The front door is locked.", "");
  const { preview } = findingsOn(secret.replace("rooms:\n", "rooms:\n  attic: { name: Attic }\n"));
  expect(preview.areas.map((area) => area.map(({ id }) => id))).toEqual([
    ["attic"],
    ["reading-room", "office", "street"],
  ]);
});

test("a story that cannot be won can still be played, and a board with no way out is still drawn", () => {
  const story = findingsOn(starters.story.replace("give: key, ", ""));
  expect([story.problems.some(({ severity }) => severity === "error"), story.embedded.game]).toEqual([true, "story"]);
  const board = findingsOn(BOARD.replace("K   X", "K | X"));
  expect([board.embedded, board.preview.board.width, board.preview.way]).toEqual([undefined, 3, undefined]);
});

test("a level's list of monsters and objects marks just what the author added or changed, and a depth past the last gives the last", () => {
  const { monsters, depth } = findingsOn("monsters: { mole: { glyph: m, hp: 3, damage: 1, rarity: 100 } }", {
    depth: 99,
  }).preview.generated;
  expect(monsters.filter(({ isOwn }) => isOwn).map(({ name }) => name)).toEqual(["mole"]);
  expect([depth, monsters.length > 1]).toEqual([bundled.pack.levels.length, true]);
});

browserTest("a fault is marked on its line as it is typed, and its row leads there by keyboard alone", async () => {
  const page = await workshop();
  await page.keyboard.insertText(BROKEN_STORY);
  await seeStatus(page, "1 error");
  await see(page, /Line 35\s.*"stret".*\s+Did you mean "street"\?/, ".problems");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => lineOfCursor(page)).toContain("to: stret");
  await see(page, /^south: \{ to/, ".cm-line:has(.cm-lintRange-error) .cm-lintRange-error >> nth=0");
  expect(await page.locator(".cm-lint-marker-error").count()).toBe(1);

  for (const _ of "south: { to: stre") await page.keyboard.press("ArrowRight");
  await page.keyboard.type("e");
  await seeStatus(page, /No problems[\s\S]*Winnable/);
  expect(await page.locator(".problems, .cm-lintRange, .cm-lint-marker").count()).toBe(0);
  await page.getByText("A way to win, in 6 commands").press("Enter");
  await see(page, "take long ruler", "details");
  await page.locator(".story-map .room", { hasText: "Office" }).click();
  await expect.poll(() => lineOfCursor(page)).toMatch(/office/i);
});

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

browserTest("a pack is played with the kit, the seed and the level that are on show", async () => {
  const page = await workshop({ content: starters.pack });
  const picture = () => page.locator(".still").evaluate((canvas) => canvas.toDataURL());
  await page.getByLabel("Play as").selectOption("verger");
  await page.getByRole("combobox", { name: "Level" }).selectOption({ index: 2 });
  await page.getByRole("img", { name: "Level 3, with everything on it" }).waitFor();
  const before = await picture();
  await page.getByLabel("Seed").fill(" moles ");
  await expect.poll(picture, { timeout: 30_000 }).not.toBe(before);
  await push(page, "Play from here");
  await see(page, "Level 3 of 10", "header");
  await see(page, "iron verge");
  await push(page, "Menu");
  expect((await downloaded(page, /^Download the replay/)).text).toMatch(/"seed": ?"moles"/);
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

    for (const answer of ["Keep working on it", "Replace it"]) {
      await see(page, "Long Corridor", ".editor");
      await push(page, "New");
      await push(page, /^A story/);
      await push(page, answer);
    }
    await seeStatus(page, "Locked In");
    await push(page, "New");
    await push(page, /^The draft before/);
    expect((await source(page)).text).toBe(`Long ${BOARD}`);
  },
);

browserTest("a stored draft that cannot be read is shown, not thrown away", async () => {
  const stored = '{"format":"draft/2","files":["my only copy"]}';
  const page = await workshop({ before: storing("workshop", stored) });
  await see(page, "from a newer Undercroft", "header");
  expect((await source(page)).text).toBe(stored);
});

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
