import { readFileSync } from "node:fs";
import { stringify } from "devalue";
import { expect } from "vitest";
import { saveAfter } from "../../scripts/tour/sample-saves.ts";
import { readReplay } from "../../src/runs/replays/replay-file.ts";
import { Run } from "../../src/runs/run.ts";
import { readSave } from "../../src/runs/saves/save-file.ts";
import { loadGame } from "../../src/runs/stored-run.ts";
import { browserTest, downloaded, opened, openSave, push, typeCommands } from "../support/browser.ts";

browserTest.each(["dungeon", "maze", "deep-shift", "low-water"])(
  "the recorded win of %s gives every answer, and the final state, that it gives in Node",
  async (name) => {
    const replay = readReplay(readFileSync(`tests/recorded/${name}.replay`, "utf8"), name);
    const { metadata, frames } = replay;
    const commands = frames.flatMap(({ command }) => command ?? []);
    const { game } = loadGame(replay, name);
    const inNode = new Run(game, metadata.seed);
    for (const command of commands) inNode.send(command);

    const page = await opened({ reducedMotion: "reduce", device: "phone" });
    await openSave(page, saveAfter(game, metadata.seed, []));
    await typeCommands(page, ...commands);
    await page.keyboard.press("Escape");
    await push(page, "Menu");
    const { text } = await downloaded(page, /^Download the save/);
    const { save } = readSave(text, name);
    expect(save.metadata.status).toBe("won");
    expect(save.state).toBe(inNode.encoded(stringify));
    expect(readReplay(text, name).frames.map(({ json }) => json)).toEqual(frames.map(({ json }) => json));
  },
);
