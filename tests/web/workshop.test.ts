import { expect, test } from "vitest";
import { bundled, starters } from "#bundled";
import { gameOfEmbedded } from "../../src/runs/embedded-game.ts";
import { bundledExamples, STARTERS } from "../../src/web/workshop/examples.ts";
import { checkProject } from "../../src/web/workshop/work/check-project.ts";
import { browserTest, downloaded, push, see } from "../support/browser.ts";
import { BOARD, BROKEN_STORY, lineOfCursor, seeStatus, source, storing, workshop } from "../support/workshop.ts";

const CHECK_SETTINGS = { strict: false, seed: "1", depth: 1, show: "terrain" };

const findingsOnFiles = (files, checkSettings = {}) =>
  checkProject(
    { project: { name: "project", files }, checkSettings: { ...CHECK_SETTINGS, ...checkSettings } },
    () => {},
  ).findings;
const findingsOn = (source, checkSettings = {}) => findingsOnFiles([{ name: "file", source }], checkSettings);

test("every starter and example is faultless, and has a map and a game", () => {
  // The long stories have tests of their own.
  for (const { name, files } of [...STARTERS, ...bundledExamples()].filter(
    ({ name }) => !["Low Water", "Safe Keeping"].includes(name),
  )) {
    const { problems, preview, embedded } = findingsOnFiles(files);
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

test("the map says why each of the author's monsters is not on the level shown", () => {
  const monster = (fields) => `{ glyph: m, hp: 3, damage: 1, ${fields} }`;
  const { absent } = findingsOn(`monsters: { deep: ${monster("depth: 4-5")}, called: ${monster("rarity: 0")} }`).preview
    .generated;
  expect(absent.map(({ id, why }) => `${id}: ${why}`)).toEqual([
    "deep: it lives on levels 4 to 5",
    expect.stringMatching(/^called: its rarity is 0/),
  ]);
});

const [MONSTERS, OBJECTS] = STARTERS.at(-1).files;
const setupOf = ({ embedded }) => gameOfEmbedded(embedded).content;

test("RLG327 monsters, objects and a dungeon are played together, and a second file of a kind is reported", () => {
  const findings = findingsOnFiles([
    MONSTERS,
    OBJECTS,
    ...bundledExamples().at(-1).files,
    { ...OBJECTS, name: "z.txt" },
  ]);
  const { pack, firstLayout } = setupOf(findings);
  expect([Object.keys(pack.monsters).length, Object.keys(pack.objects).length, firstLayout.width]).toEqual([2, 1, 80]);
  expect(findings.problems).toMatchObject([{ file: "z.txt", message: expect.stringContaining("is not used") }]);
});

test("descriptions with a skipped entry are still mapped and played", () => {
  const findings = findingsOn(MONSTERS.source.replace("HP 6+2d6\n", ""));
  expect([findings.problems[0].severity, findings.preview.game]).toEqual(["error", "dungeon"]);
  expect(Object.values(setupOf(findings).pack.monsters).map(({ name }) => name)).toEqual(["the Deadline"]);
});

test("a pack's parts may name each other's entries, and each problem has its own file", () => {
  const files = (object) => [
    { name: "b.yaml", source: "format: pack/1\nmonsters:\n  imp: { glyph: i, hp: 1, damage: 1, carries: [fork] }" },
    { name: "a.yaml", source: `objects:\n  fork: ${object}` },
    { name: "empty.yaml", source: "" },
  ];
  expect(findingsOnFiles(files("{ type: weapon }")).problems).toEqual([]);
  expect(findingsOnFiles(files("{ type: cutlery }")).problems).toMatchObject([{ file: "a.yaml", line: 2 }]);
});

test("a story's parts are one story, whose map leads to each room's own file", () => {
  const [head, rooms] = starters.story.split(/^(?=rooms:)/m);
  const [before, things] = head.split(/^(?=things:)/m);
  const parts = Object.entries({ "things.yaml": things, "story.yaml": before, "rooms.yaml": rooms });
  const { problems, preview, solution } = findingsOnFiles(parts.map(([name, source]) => ({ name, source })));
  expect([problems, preview.places.get("office").file]).toEqual([[], "rooms.yaml"]);
  expect(solution).toEqual(findingsOn(starters.story).solution);
});

browserTest("a fault is marked on its line as it is typed, and its row leads there by keyboard alone", async () => {
  const page = await workshop();
  await page.keyboard.insertText(BROKEN_STORY);
  await seeStatus(page, "1 error");
  await see(page, /Line \d+\s.*"stret".*\s+Did you mean "street"\?/, ".problems");
  // The help for the cursor and its button come first.
  await page.getByRole("button", { name: "Suggest" }).focus();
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

browserTest("a stored draft that cannot be read is shown, not thrown away", async () => {
  const stored = '{"format":"draft/99","files":["my only copy"]}';
  const page = await workshop({ before: storing("workshop", stored) });
  await see(page, "from a newer Undercroft", "header");
  expect((await source(page)).text).toBe(stored);
});

test("the map's advice for placing terrain works as it is written", () => {
  const terrain = "terrain: { zigzag: { glyph: '§' } }\n";
  const [{ why }] = findingsOn(terrain).preview.generated.absent;
  const [, count, own, other] = /all (\d+) under "levels:", as "(.+)" for this level and "(.+)" for/.exec(why);
  const { absent, levelNames } = findingsOn(`${terrain}levels:\n${own}${`\n${other}`.repeat(count - 1)}`).preview
    .generated;
  expect([absent, levelNames.length]).toEqual([[], bundled.pack.levels.length]);
});
