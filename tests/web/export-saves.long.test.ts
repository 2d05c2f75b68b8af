// Which save an exported page takes for its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { starters } from "#bundled";
import { saveAfter } from "../../scripts/tour/sample-saves.ts";
import { mazeGame } from "../../src/games/maze/game.ts";
import { UNTITLED } from "../../src/games/maze/words/summary.ts";
import { readSave } from "../../src/runs/saves/save-file.ts";
import { defaultSlot } from "../../src/runs/saves/slot-names.ts";
import { browserTest, exported, opened, push, see, typeCommands } from "../support/browser.ts";
import { saveOf } from "../support/browser-saves.ts";
import { restoreStorage } from "../support/browser-storage.ts";
import { folder, undercroft } from "../support/command.ts";
import { corridor, drawn } from "../support/maze.ts";

/** Each game's file name, its text as a function of an edit, and a command that takes a turn. */
const GAMES = {
  pack: ["pack.yaml", (edit) => `format: pack/1\nhero: { hp: ${900 + edit} }\n`, "wait"],
  board: ["board.txt", (edit) => corridor(`U . . . ${". ".repeat(edit)}X`), "east"],
  story: ["story.yaml", (edit) => starters.story.replace("Rain", `Rain ${edit}`), "east"],
};

function exportFrom(cwd, name, text, out) {
  writeFileSync(join(cwd, name), text);
  expect(undercroft(["export", name, "--out", out], { cwd }).status).toBe(0);
  return pathToFileURL(join(cwd, out)).href;
}

async function turnOf(page) {
  await page.locator(".screen").waitFor();
  return readSave(await saveOf(page), "it").save.metadata.turn;
}

browserTest.each(Object.keys(GAMES))(
  "two exports of a %s of one name keep their own saves through edits",
  async (kind) => {
    const [name, text, move] = GAMES[kind];
    const [mine, yours] = [folder(), folder()];
    const page = await opened({ address: exportFrom(mine, name, text(1), "one.html") });
    await typeCommands(page, move);
    const other = exportFrom(yours, name, text(2), "one.html");
    await page.goto(other);
    // Only the story has a title of its own, which is a sign that it may be the same game.
    if (kind === "story") await push(page, /^This is another game/);
    expect(await turnOf(page)).toBe(0);
    await typeCommands(page, move, kind === "story" ? "west" : move);

    await page.goto(exportFrom(mine, name, text(3), "two.html"));
    await see(page, "has changed since you began", "dialog");
    await push(page, "Continue the saved run");
    expect(await turnOf(page)).toBe(1);
    await page.goto(exported({ [name]: text(2) }));
    expect(await turnOf(page)).toBe(2);
  },
);

browserTest("a save made by a released export is found, edited or not, and is not taken by another game", async () => {
  const [name, text] = GAMES.board;
  const sources = { board: name, title: UNTITLED };
  const save = saveAfter(mazeGame({ board: drawn(text(1)) }), "1", ["east"], sources);
  const localStorage = { [`undercroft:${defaultSlot("maze", { sources, options: {} })}.save`]: save };
  const withReleasedSave = async () => {
    const page = await opened();
    await restoreStorage(page, { localStorage });
    return page;
  };
  const [same, edited] = [exported({ [name]: text(1) }), exported({ [name]: text(2) })];

  const page = await withReleasedSave();
  await page.goto(edited);
  await push(page, /^This is another game/);
  expect(await turnOf(page)).toBe(0);
  await page.goto(same);
  expect(await turnOf(page)).toBe(1);

  const next = await withReleasedSave();
  await next.goto(edited);
  await push(next, "Continue the saved run");
  expect(await turnOf(next)).toBe(1);
  await next.reload();
  await push(next, "Continue the saved run");
  expect(await turnOf(next)).toBe(1);
});
