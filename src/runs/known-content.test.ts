import { expect, test } from "vitest";
import { bundled, contentKeys } from "#bundled";
import { player, SLOT } from "../../tests/support/saves.ts";
import { knownGame } from "./known-content.ts";
import { readSave } from "./saves/save-file.ts";
import { loadGame } from "./stored-run.ts";

test.each([[[]], [["--kit", Object.keys(bundled.pack.kits).at(-1)]]])(
  "the command's save of the bundled dungeon %j is known, unless its content differs",
  (flags) => {
    const { play, read } = player();
    play(["dungeon", ...SLOT, ...flags]);
    const { save } = readSave(read("data/saves/dungeon-a.save"), "save");
    expect(knownGame(bundled, contentKeys, save)?.content).toEqual(loadGame(save, "save").game.content);
    expect(knownGame(bundled, contentKeys, { ...save, content: save.content.replace("1", "2") })).toBeUndefined();
  },
);
