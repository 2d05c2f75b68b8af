import { expect } from "vitest";
import { bundledPack } from "#bundled";
import { saveAfter } from "../../scripts/tour/sample-saves.ts";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { sealed } from "../../src/games/dungeon/layout.ts";
import { cellsIn, DIRECTIONS } from "../../src/kit/grid.ts";
import { BINDINGS } from "../../src/ui/dungeon/bindings.ts";
import { browserTest, opened, openSave, push, see } from "../support/browser.ts";

const turnOf = async (page) => Number(await page.locator(".numbers dd").last().textContent());
const picture = (page) => page.locator(".map canvas").evaluate((canvas) => canvas.toDataURL());

/** The hero starts in the middle of an empty room, with its north wall a step away, and so in the middle of the map. */
async function arena({ spawn = [], ...options }) {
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
  const game = dungeonGame({ pack: bundledPack, firstLayout, monsterCount: 0, objectCount: 0, spawn });
  const page = await opened({ reducedMotion: "reduce", ...options });
  await openSave(page, saveAfter(game, "1", []));
  const { x, y, width, height } = await page.locator(".map canvas").boundingBox();
  const at = (across, down) => [x + width / 2 + across * 21, y + height / 2 + down * 26];
  return { page, at };
}

browserTest(
  "by touch, the pad steps, a tap travels, a drag only looks, and objects are used from the pack",
  async () => {
    const { page, at } = await arena({ device: "phone" });
    await page.touchscreen.tap(...at(-2, 0));
    expect(await turnOf(page)).toBe(2);
    await push(page, "East");
    await push(page, "Wait a turn");
    expect(await turnOf(page)).toBe(4);
    const before = await picture(page);
    await page.mouse.move(...at(0, 0));
    await page.mouse.down();
    await page.mouse.move(...at(3, 0), { steps: 3 });
    await page.mouse.up();
    expect(await picture(page)).not.toBe(before);
    expect(await turnOf(page)).toBe(4);
    await push(page, "Pack");
    await push(page, /^tonic/);
    await push(page, "Drop");
    await see(page, /You (drop|put down) the tonic/, "[role=log]");
    await push(page, "Use");
    await push(page, /^blasting pot/);
    await push(page, "West");
    await see(page, "1 west", ".caption");
    await push(page, "Cancel");
    expect(await turnOf(page)).toBe(5);
  },
);

browserTest("hovering inspects a monster, and a click attacks it", async () => {
  const { page, at } = await arena({ spawn: ["gnawer"] });
  const cards = new Map();
  for (const { x, y } of Object.values(DIRECTIONS)) {
    await page.mouse.move(...at(x, y));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    for (const text of await page.locator(".hover-card").allInnerTexts()) cards.set(text, at(x, y));
  }
  expect([...cards.keys()]).toEqual([expect.stringMatching(/gnawer[\s\S]*You hit it \d+% of the time/)]);
  await page.mouse.click(...[...cards.values()][0]);
  await see(page, /You \w+ the gnawer/, "[role=log]");
});

browserTest("every key of the terminal's does something, and Tab leaves the game instead", async () => {
  const page = await opened({ link: "#seed=3" });
  const names = { Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight", Centre: "Clear" };
  const keys = BINDINGS.flatMap((binding) => binding.keys).filter((key) => key !== "Tab");
  const dead = await page.evaluate(
    (all) => {
      let timeStamp = performance.now();
      const press = (key) => {
        const event = new KeyboardEvent("keydown", { key, bubbles: true });
        // A second apart, so that none is taken for typing ahead.
        timeStamp += 1000;
        document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
      };
      const isComplaining = () =>
        [...document.querySelectorAll("[role=log] p:not(.old)")].some(({ textContent }) =>
          textContent.includes("does nothing"),
        );
      return all.filter((key) => {
        press("Escape");
        press("Escape");
        press(key);
        return isComplaining();
      });
    },
    ["§", ...keys.map((key) => names[key] ?? key)],
  );
  expect(dead).toEqual(["§"]);

  await page.reload();
  await page.locator(".map").waitFor();
  const turn = await turnOf(page);
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Save and go to the title");
  await page.keyboard.press("Control+.");
  expect(await turnOf(page)).toBe(turn);
});

browserTest.each([
  ["no-preference", true],
  ["reduce", false],
])(
  "with motion set to %s, digging is animated: %s; input never waits, and an idle page draws nothing",
  async (reducedMotion, moves) => {
    const countFrames = () => {
      const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
      window.frameCount = 0;
      window.pendingFrames = new Set();
      window.requestAnimationFrame = (callback) => {
        const id = request((time) => {
          window.pendingFrames.delete(id);
          callback(time);
        });
        window.frameCount++;
        window.pendingFrames.add(id);
        return id;
      };
      window.cancelAnimationFrame = (id) => {
        window.pendingFrames.delete(id);
        cancel(id);
      };
    };
    const { page } = await arena({ reducedMotion, before: countFrames });
    const frames = () => page.evaluate(() => window.frameCount);
    await page.keyboard.press("ArrowUp");
    const settled = () => expect.poll(() => page.evaluate(() => window.pendingFrames.size)).toBe(0);
    await settled();
    const earlier = await frames();
    await page.keyboard.type("ck.");
    expect(await turnOf(page)).toBe(3);
    expect((await frames()) > earlier).toBe(moves);
    await settled();
  },
);

browserTest("a screen reader is told each message, and what is near", async () => {
  const page = await opened({ link: "#seed=3" });
  await page.keyboard.type(":look\n");
  await see(page, /You are in a room/, "[role=log]");
  await page.keyboard.press("o");
  await expect.poll(() => page.locator(".visually-hidden[role=status]").textContent()).toMatch(/north|south|east|west/);
});
