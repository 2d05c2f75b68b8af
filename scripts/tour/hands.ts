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

export async function typeCommand(page: Page, command: string): Promise<void> {
  const box = page.getByRole("textbox", { name: "Command" });
  if ((await box.count()) === 0) {
    await push(page, "Menu");
    await push(page, /^Type a command/);
  }
  await box.fill(command);
  await box.press("Enter");
}
