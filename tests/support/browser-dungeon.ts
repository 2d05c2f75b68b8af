import { bundledPack } from "#bundled";
import { saveAfter } from "../../scripts/tour/sample-saves.ts";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { sealed } from "../../src/games/dungeon/layout.ts";
import { cellsIn } from "../../src/kit/grid.ts";
import { opened, openSave } from "./browser.ts";

/** The hero starts in the middle of an empty room, with its north wall a step away, and so in the middle of the map. */
export async function arena({ spawn = [], pack = bundledPack, ...options }) {
  const room = { x: 34, y: 9, width: 13, height: 5 };
  const hardness = new Uint8Array(80 * 21).fill(50);
  for (const cell of cellsIn({ width: 80, height: 21 }, room)) hardness[cell] = 0;
  const firstLayout = sealed({
    width: 80,
    height: 21,
    hardness,
    rooms: [room],
    up: [],
    down: [{ x: 46, y: 13 }],
    hero: { x: 40, y: 10 },
  });
  const game = dungeonGame({ pack, firstLayout, monsterCount: 0, objectCount: 0, spawn });
  const page = await opened({ reducedMotion: "reduce", ...options });
  await openSave(page, saveAfter(game, "1", []));
  const { x, y, width, height } = await page.locator(".map canvas").boundingBox();
  const at = (across, down) => [x + width / 2 + across * 21, y + height / 2 + down * 26];
  return { page, at };
}
