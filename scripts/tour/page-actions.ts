// Clicking, opening saves and typing commands in the page, for the screenshots and the browser tests.
import type { BrowserContext, Page } from "playwright-core";

/**
 * Dates each click ten seconds after the last. A script clicks faster than anyone can read, and the page would drop
 * such a click as the second half of a double click.
 */
export async function spaceOutClicks(context: BrowserContext): Promise<void> {
  await context.addInitScript(`{
    let skipped = 0;
    addEventListener("click", () => (skipped += 10_000), { capture: true });
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => performance.now() + skipped, configurable: true });
  }`);
}

/** Presses a button in the top dialog, or else in the page: by a tap on a touch screen, and by a click elsewhere. */
export async function push(page: Page, name: string | RegExp): Promise<void> {
  const within = (await page.locator("dialog").count()) > 0 ? page.locator("dialog").last() : page;
  const button = within.getByRole("button", { name, exact: true }).first();
  await ((await page.evaluate("navigator.maxTouchPoints > 0")) ? button.tap() : button.click());
}

/** Opens a save file from the title screen. */
export async function openSave(page: Page, text: string, name = "lent.save"): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), push(page, "Open a save file")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator(".screen, dialog").first().waitFor();
}

/** Sends commands through the command box, from inside the page: a whole game has too many to type key by key. */
export async function typeCommands(page: Page, ...commands: readonly string[]): Promise<void> {
  await page.locator(".screen").waitFor();
  await page.evaluate(`for (const command of ${JSON.stringify(commands)}) {
    if (!document.querySelector(".command")) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ":", bubbles: true }));
    document.querySelector(".command input").value = command;
    document.querySelector(".command button").click();
  }`);
}
