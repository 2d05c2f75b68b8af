import { expect } from "vitest";
import { browserTest, exported, opened, push, see, starterStoryPage } from "../support/browser.ts";
import { arena } from "../support/browser-dungeon.ts";
import { expectSecondTapDropped, middleOf, stopClock, tapAgain, tapAt } from "../support/browser-taps.ts";
import { packOf } from "../support/packs.ts";
import { editorOf, workshop } from "../support/workshop.ts";

const PHONE = { device: "phone" };
const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

async function pushAll(page, ...names) {
  for (const name of names) await push(page, name);
}

async function titleWithSavedRun() {
  const page = await opened({ link: "#seed=3", ...PHONE });
  await pushAll(page, "Wait a turn", "Save and go to the title");
  return page;
}

browserTest("a double tap on another kit leaves the question about the saved run on screen", async () => {
  const page = await titleWithSavedRun();
  const point = await middleOf(button(page, /^Poacher/));
  await stopClock(page);
  await tapAt(page, point);
  await page.locator("dialog").waitFor();
  await tapAgain(page, point);
  expect(await page.locator("dialog h2").allInnerTexts()).toEqual(["There is a saved run"]);
});

browserTest("a double tap on the pack's last row only shows the object", async () => {
  const { page } = await arena(PHONE);
  await push(page, "Pack");
  const point = await middleOf(page.locator("dialog button.row").last());
  await stopClock(page);
  await tapAt(page, point);
  await tapAgain(page, point);
  expect(await button(page, "Destroy").count()).toBe(1);
});

async function editedDraft() {
  const page = await workshop(PHONE);
  await editorOf(page).fill("title: Mine");
  return page;
}

const dungeon = async () => (await arena(PHONE)).page;
const story = () => opened({ address: starterStoryPage(), ...PHONE });

async function storyWithSave() {
  const page = await story();
  await pushAll(page, "Saves", /^Save /);
  return page;
}

async function titleWithNamedSave() {
  const page = await opened({ link: "#story=low-water", ...PHONE });
  await pushAll(page, "Saves", /^Save /, "Save and go to the title");
  return page;
}

const TO_NAMED_SAVES = ["Saved games", /^Named saves/];

// Each row: how to start, the buttons that lead to the opener, the opener, and the choice that cannot be taken back.
browserTest.each([
  ["replacing a saved run", titleWithSavedRun, [], /^Poacher/, /^Abandon it/],
  ["the run's menu", dungeon, [], "Menu", /^Abandon this run/],
  ["abandoning a run", dungeon, ["Menu"], /^Abandon this run/, "Yes"],
  ["an object's page", dungeon, ["Pack"], /^tonic/, "Destroy"],
  ["the objects to destroy", dungeon, ["More"], "destroy an object", /^tonic/],
  ["the objects to use", dungeon, [], "Use", /^tonic/],
  ["assisted play", dungeon, ["More"], /^fog of war/, "Yes"],
  ["restoring a story", storyWithSave, ["Saves"], /^Restore/, "Yes"],
  ["a named save", titleWithNamedSave, TO_NAMED_SAVES, /turn-0/, "Delete it"],
  ["deleting a save", titleWithNamedSave, [...TO_NAMED_SAVES, /turn-0/], "Delete it", "Yes"],
  ["deleting a project", editedDraft, ["Projects"], /^Delete/, "Yes"],
])("a second tap chooses nothing in the dialog for %s", async (_, start, path, opener, choice) => {
  const page = await start();
  const reopen = () => pushAll(page, ...path);
  await reopen();
  await expectSecondTapDropped(page, { opener, choice, reopen });
});

const DEADLY_PACK = packOf({
  hero: { hp: 1 },
  monsters: { brute: { glyph: "B", hp: 500, damage: 100, hit: 100, traits: ["intelligent", "boss"] } },
  levels: [{ monsters: 0, objects: 0 }],
});
const DEADLY_BOARD = "+---+---+\n| U   X |\n+   +---+\n| P     |\n+---+---+\n";

/** Taps a button until the game ends, and then taps on, over the button that starts another. */
async function tapThroughDeath(page, fatal, restart) {
  const point = await middleOf(button(page, fatal));
  await stopClock(page);
  for (let taps = 0; taps < 100 && (await button(page, restart).count()) === 0; taps++) await tapAt(page, point);
  const restartAt = await middleOf(button(page, restart));
  for (const each of [point, restartAt, point, restartAt, restartAt]) await tapAt(page, each, 700);
  expect(await button(page, restart).count()).toBe(1);
  await tapAt(page, restartAt);
  await expect.poll(() => button(page, restart).count()).toBe(0);
}

browserTest("tapping on through a death in the dungeon stays on its ending", async () => {
  const { page } = await arena({ ...PHONE, pack: DEADLY_PACK, spawn: ["brute"] });
  await tapThroughDeath(page, "Wait a turn", "New run");
});

browserTest("tapping on through a death in the maze stays on its ending", async () => {
  const page = await opened({ address: exported({ "board.txt": DEADLY_BOARD }), ...PHONE });
  await tapThroughDeath(page, "South", "Try again");
});

browserTest("a double tap on Try again takes no step with the pad that comes up in its place", async () => {
  const page = await opened({ address: exported({ "board.txt": DEADLY_BOARD }), ...PHONE });
  const south = await middleOf(button(page, "South"));
  await push(page, "South");
  await stopClock(page);
  await tapAt(page, south);
  await tapAgain(page, south);
  await see(page, "Try 2");
  await see(page, "0 moves", ".maze-stats");
});
