// Taps on a clock that the test sets, so that a double tap is one however slow the machine is.
import { expect } from "vitest";

const DOUBLE_TAP_MS = 150;
const PAUSE_MS = 5000;

/** Stops the page's clock. From here on it moves only as `tapAt` says. */
export function stopClock(page) {
  return page.evaluate(() => {
    window.fakeNow = new MouseEvent("click").timeStamp;
    performance.now = () => window.fakeNow;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => window.fakeNow, configurable: true });
  });
}

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tapAt(page, { x, y }, after = PAUSE_MS) {
  await page.evaluate((ms) => (window.fakeNow += ms), after);
  await page.touchscreen.tap(x, y);
}

export const tapAgain = (page, point) => tapAt(page, point, DOUBLE_TAP_MS);

/**
 * Checks the worst layout, in which a dialog's `choice` comes up exactly under the tap on its `opener`: a second tap
 * does nothing, and one after a pause chooses. `reopen` brings the opener back after Escape, if it was in a menu.
 */
export async function expectSecondTapDropped(page, { opener, choice, reopen = async () => {} }) {
  const inDialog = page.locator("dialog").getByRole("button", { name: choice, exact: true }).first();
  const button = page.getByRole("button", { name: opener, exact: true }).last();
  await button.tap();
  const point = await middleOf(inDialog);
  await page.keyboard.press("Escape");
  await reopen();

  await stopClock(page);
  await button.evaluate((element, { x, y }) => {
    window.fakeNow += 5000;
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y }));
  }, point);
  const shown = await inDialog.elementHandle();
  await tapAgain(page, point);
  expect(await shown.evaluate((element) => element.isConnected)).toBe(true);
  await tapAt(page, point);
  await expect.poll(() => shown.evaluate((element) => element.isConnected)).toBe(false);
}
