// What a player does to the page, for the screenshots and the browser tests.
import type { Page } from "playwright-core";

/** Taps on a touch screen, and clicks elsewhere. */
export async function push(page: Page, name: string | RegExp): Promise<void> {
  const within = (await page.locator("dialog").count()) > 0 ? page.locator("dialog").last() : page;
  const button = within.getByRole("button", { name, exact: true }).first();
  await ((await page.evaluate("navigator.maxTouchPoints > 0")) ? button.tap() : button.click());
}

/** From the title screen. */
export async function openSave(page: Page, text: string, name = "lent.save"): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), push(page, "Open a save file")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator(".screen, dialog").first().waitFor();
}

/** Sends each through the command box. It is done from inside the page, since a whole game has over a thousand. */
export async function typeCommands(page: Page, ...commands: readonly string[]): Promise<void> {
  await page.evaluate(`for (const command of ${JSON.stringify(commands)}) {
    if (!document.querySelector(".command")) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ":", bubbles: true }));
    document.querySelector(".command input").value = command;
    document.querySelector(".command").requestSubmit();
  }`);
}
