// Projects of several files: opening, keeping, bringing back and trying them.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect } from "vitest";
import { starters } from "#bundled";
import { waitForCheck } from "../../scripts/tour/workshop.ts";
import { browserTest, downloaded, faultsOnScreen, push, see } from "../support/browser.ts";
import { folder, undercroft } from "../support/command.ts";
import { BOARD, editorOf, lineOfCursor, seeStatus, source, workshop } from "../support/workshop.ts";

const PARTS = {
  "monsters.yaml":
    "format: pack/1\nmonsters:\n  imp:\n    glyph: i\n    hp: 9\n    damage: 1\n    depth: 5\n    carries: [fork]\n",
  "objects.yaml": "objects:\n  fork: { type: weapon }\n",
};

async function drop(page, files: Record<string, string | Uint8Array>) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]),
  );
  await editorOf(page).dispatchEvent("drop", { dataTransfer });
}

/** Puts a sample in storage, once. */
function storingSample(key: string, name: string) {
  const text = JSON.stringify(readFileSync(`tests/samples/${name}`, "utf8"));
  return `if (location.protocol === "file:") localStorage["undercroft:${key}"] ??= ${text};`;
}

browserTest(
  "two dropped files are one pack, whose problems lead to their files, and which downloads whole",
  async () => {
    const page = await workshop();
    await drop(page, {
      ...PARTS,
      "objects.yaml": PARTS["objects.yaml"].replace("weapon", "weapn"),
      "a.png": "\x89PNG\0\0\0\rIHDR",
    });
    await see(page, /Left out.*a\.png/, "header");
    await push(page, /Line 2 objects.yaml/);
    await expect.poll(() => lineOfCursor(page)).toContain("weapn");
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(PARTS["objects.yaml"]);
    await seeStatus(page, "No problems");
    expect(await faultsOnScreen(page)).toEqual([]);

    await page.getByLabel("Project name").fill("Imps 1.2");
    await page.keyboard.press("Enter");
    await page.reload();
    await push(page, "Download");
    const [zip] = await Promise.all([page.waitForEvent("download"), push(page, /^The source/)]);
    const bytes = readFileSync(await zip.path());
    const files = Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, data]) => [name, strFromU8(data)]));
    expect(Object.values(files)).toEqual(Object.values(PARTS));
    expect(undercroft(["check", "Imps 1.2"], { cwd: folder(files) }).status).toBe(0);

    await drop(page, { [zip.suggestedFilename()]: bytes });
    await push(page, /^Start a new project/);
    expect(await page.getByLabel("Project name").inputValue()).toBe("Imps 1.2 2");
    await drop(page, { "bomb.zip": zipSync({ "a.yaml": new Uint8Array(5_000_000) }) });
    await see(page, "over the limit of 4 MB", "dialog");
  },
);

browserTest("a draft/1 opens as a project, keeps its name in the page's, and is kept beside a new one", async () => {
  const page = await workshop({ before: storingSample("workshop", "draft-1.json") });
  await seeStatus(page, "No problems");
  await push(page, "Download");
  expect((await downloaded(page, /^The finished page/)).name).toBe("Chapter 1.2.html");
  await push(page, "New");
  await push(page, /^A story/);
  await seeStatus(page, "Story");
  await page.reload();
  await seeStatus(page, "Story");
  await push(page, "Projects");
  await push(page, /^Chapter 1.2/);
  expect(await source(page)).toEqual({ name: "Chapter 1.2", text: BOARD.replace("Corridor", "Café corridor") });
});

browserTest("the samples of today's formats open", async () => {
  const before = storingSample("workshop:1-2", "draft-2.json") + storingSample("workshop-earlier", "earlier-1.json");
  const page = await workshop({ before });
  await see(page, "fork: { type: weapon }", ".editor");
  await push(page, "Projects");
  await push(page, /^Earlier texts/);
  await push(page, /^objects.yaml/);
  await see(page, "fork: { type: ring }", ".editor");
  await seeStatus(page, "No problems");
});

browserTest("a text that is emptied, replaced or deleted can be brought back, even after a reload", async () => {
  const page = await workshop({ name: "a.txt", content: BOARD });
  const losses = [
    async () => {
      await editorOf(page).press("Control+a");
      await page.keyboard.press("Delete");
    },
    async () => {
      await drop(page, { "a.txt": "monsters: {}" });
      await push(page, /^Add to a/);
    },
    async () => {
      for (const button of ["Projects", /^Delete a/, /^Yes/]) await push(page, button);
    },
  ];
  for (const lose of losses) {
    await lose();
    await page.reload();
    expect(await page.locator(".editor").innerText()).not.toContain("Corridor");
    for (const button of ["Projects", /^Earlier texts/, /^a.txt 4 lines/]) await push(page, button);
    expect(await source(page)).toEqual({ name: "a.txt", text: BOARD });
  }
});

browserTest(
  "terrain is written by completion and met in a click, and trying it leaves no step in the history",
  async () => {
    const page = await workshop({ content: "format: pack/1\n" });
    const take = async (typed: string, option: string) => {
      await page.keyboard.type(typed);
      await page.getByRole("option", { name: new RegExp(`^${option}`) }).click();
    };
    await editorOf(page).press("Control+End");
    await take("ter", "terrain");
    await page.keyboard.type("\nzigzag:\n");
    await take("gly", "glyph");
    await page.keyboard.type("§\n");
    await take("col", "colour");
    await take("", "green");
    await see(page, "Its colour on the map", ".cursor-bar");
    expect((await source(page)).text).toBe("format: pack/1\nterrain: \n  zigzag:\n    glyph: §\n    colour: green");
    await see(page, "Zigzag is not on this level", ".absent");
    for (let tries = 0; tries < 2; tries++) {
      await push(page, "Meet zigzag");
      await page.locator(".dungeon").waitFor();
      await push(page, "Menu");
      expect((await downloaded(page, /^Download the save/)).text).toContain("zigzag");
      await push(page, "Back to the workshop");
      await editorOf(page).waitFor();
    }
    await page.goBack();
    expect(page.url()).not.toContain("#workshop");
  },
);

browserTest("a story starts in the room at the cursor, and is played up to a dead end", async () => {
  const page = await workshop({ content: starters.story });
  await page.locator(".story-map .room", { hasText: "Office" }).click();
  await push(page, "Start in office");
  await see(page, "A desk fills most of it.");
  await page.reload();
  await editorOf(page).press("Control+a");
  await page.keyboard.insertText(`format: story/1
title: Pit
start: top
endings: { out: { win: true, text: Out. } }
rooms:
  top: { exits: { down: pit, north: gate } }
  pit: { text: No way up. }
  gate: { first: { end: out } }
`);
  await seeStatus(page, "dead end");
  await push(page, "Play up to it");
  await see(page, /down[\s\S]*No way up/);
});

browserTest("the comparison is the command's, on a worker for each core", async () => {
  const pack = "format: pack/1\nhero: { hp: 5 }\n";
  const page = await workshop({
    content: pack,
    before: `Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 })`,
  });
  await page.getByRole("combobox", { name: "Bot" }).selectOption("reckless");
  await page.getByLabel("Games").selectOption("20");
  await page.getByLabel("Compare with").selectOption("the bundled game");
  await push(page, "Run the bot");
  await see(page, /The bot won \d+ of 20 games/);
  const flags = "sim dungeon --versus p.yaml --bot reckless --games 20 --seed 1".split(" ");
  const said = undercroft(flags, { cwd: folder({ "p.yaml": pack }) }).stdout.replaceAll(/\s+/g, " ");
  await see(page, /The win rate moved.*\./.exec(said)[0], ".comparison");
  const firstLevel = /Level Without With Change (1 \S+ \S+ \S+)/.exec(said)[1];
  expect((await page.locator(".results").innerText()).replaceAll(/\s+/g, " ")).toContain(firstLevel);
  expect(page.workers()).toHaveLength(1 + 3);
});

browserTest("the maze's careful bot is said to read signs only if there are any", async () => {
  const page = await workshop({ content: BOARD });
  await page.getByRole("combobox", { name: "Bot" }).selectOption("careful");
  await see(page, "no signs to read", ".bots");
  await page.getByLabel("Play with warnings").check();
  await see(page, "It reads the signs", ".bots");
});

browserTest("typing while the page waits for the check takes the promise back", async () => {
  const page = await workshop({ content: BOARD });
  await waitForCheck(page);
  // From here on no check ends, as if the search were a long one.
  await page.evaluate("Worker.prototype.postMessage = () => {}");
  await editorOf(page).press("A");
  await push(page, "Download");
  await push(page, /^The finished page/);
  await see(page, "will be downloaded", "header");
  await editorOf(page).press("B");
  await see(page, "No page was made", "header");
});
