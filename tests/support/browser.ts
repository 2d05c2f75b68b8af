// The exported page, opened from disk in a real Chromium. Any test fails if the page errs or makes a request.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, onTestFinished, test } from "vitest";
import { starters } from "#bundled";
import { DEVICES, findChromium, launchChromium } from "../../scripts/chromium.ts";
import { push, spaceOutClicks } from "../../scripts/tour/page-actions.ts";
import { folder, undercroft } from "./command.ts";

export { openSave, push, typeCommands } from "../../scripts/tour/page-actions.ts";

export const browserTest = test.skipIf(!findChromium());

let launched: ReturnType<typeof launchChromium> | undefined;

/** Test files share their modules, so the setup file calls this after each of them. */
export async function closeBrowser() {
  const browser = launched;
  launched = undefined;
  await (await browser)?.close();
}

/** A browser context that is closed when the test ends. Unlike `opened`, it lets the page fail. */
export async function newContext() {
  launched ??= launchChromium();
  const context = await (await launched).newContext();
  onTestFinished(() => context.close());
  return context;
}

/** The address of a page that `undercroft export` wrote, for the first of these files or for everything. */
export function exported(files: Record<string, string | Uint8Array> = {}) {
  const cwd = folder(files);
  const { status, stderr } = undercroft(["export", ...Object.keys(files).slice(0, 1), "--out", "page.html"], { cwd });
  expect(status, stderr).toBe(0);
  return pathToFileURL(join(cwd, "page.html")).href;
}

/** `before` runs in the page ahead of its own script. `link` goes on the end of the address. */
export async function opened({
  address = inject("wholePage"),
  link = "",
  device = "desktop",
  before = undefined,
  ...options
} = {}) {
  launched ??= launchChromium();
  const context = await (await launched).newContext({ ...DEVICES[device], colorScheme: "dark", ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) faults.push(`requested ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await spaceOutClicks(context);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address + link);
  await page.locator("main").waitFor();
  return page;
}

/** Waits until some words are on show. */
export async function see(page, words: string | RegExp, within = "body") {
  const shown = expect.poll(() => page.locator(within).last().innerText());
  await (typeof words === "string" ? shown.toContain(words) : shown.toMatch(words));
}

/** The file that a button downloads. */
export async function downloaded(page, button: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent("download"), push(page, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** What axe finds wrong, any button whose words spill out of it, and whether the page scrolls sideways. */
export async function faultsOnScreen(page) {
  const { default: AxeBuilder } = await import("@axe-core/playwright");
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}: ${failureSummary}`),
  );
  const spilt = await page
    .locator("button")
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
    );
  found.push(...spilt.map((words) => `"${words}" does not fit its button`));
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize().width ? [...found, `the page is ${width} pixels wide`] : found;
}

export const starterStoryPage = () => exported({ "locked-in.yaml": starters.story });
