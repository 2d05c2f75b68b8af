import { expect } from "vitest";
import { BINDINGS } from "../../src/ui/dungeon/bindings.ts";
import { browserTest, opened, push, see } from "../support/browser.ts";
import { arena } from "../support/browser-dungeon.ts";

const turnOf = async (page) => Number(await page.locator(".numbers dd").last().textContent());
const picture = (page) => page.locator(".map canvas").evaluate((canvas) => canvas.toDataURL());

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
