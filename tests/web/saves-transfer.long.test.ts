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

    writeFileSync(join(cwd, "again.save"), await saveOf(page));
    expect(lastFrame(["open", "again.save"], [], cwd)).toMatchObject({ turn: unbroken.turn, view: unbroken.view });
    await push(page, "Save and go to the title");
    await push(page, "Scores");
    await see(page, "no scores yet", "dialog");
  },
);
