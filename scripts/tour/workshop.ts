// The workshop's screens, and what an author does to it.
import type { Page } from "playwright-core";
import { starters } from "#bundled";
import { push } from "./page-actions.ts";
import type { TourSection } from "./tour.ts";

/** Waits until the workshop has finished checking the current text. */
export async function waitForCheck(page: Page): Promise<void> {
  await page.locator('.status [aria-busy="false"] .severity-icon:not(.busy)').waitFor();
}

export async function openInWorkshop(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), push(page, "Open")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  // The file opens at once, unless a dialog asks where it belongs or refuses it.
  const isOpen = `document.querySelector(".file-bar input").value === ${JSON.stringify(name)} && !document.querySelector(".welcome")`;
  await page.evaluate(`new Promise(function check(done) {
    if (${isOpen} || document.querySelector("dialog")) done();
    else requestAnimationFrame(() => check(done));
  })`);
  if (await page.getByRole("button", { name: /^Start a new project/ }).isVisible())
    await push(page, /^Start a new project/);
}

/** Does nothing on a wide screen, which shows every panel and has no tabs. */
export async function selectTab(page: Page, tab: string): Promise<void> {
  if (await page.locator(".tabs").isVisible()) await push(page, tab);
}

async function startFrom(page: Page, ...choices: RegExp[]): Promise<void> {
  await push(page, "New");
  for (const choice of choices) await push(page, choice);
  await waitForCheck(page);
}

async function runBot(page: Page): Promise<void> {
  await selectTab(page, "Bots");
  await page.getByLabel("Games").selectOption({ index: 0 });
  await push(page, "Run the bot");
  await page.getByText(/^The bot won/).waitFor({ state: "attached", timeout: 100_000 });
}

const FAULTY_STORY = starters.story.replace("to: street", "to: stret").replace("in: office", "in: ofice");

export const workshop: TourSection = async (page, onScreen) => {
  const visitDialog = async (name: string): Promise<void> => {
    await onScreen(`workshop-${name}`);
    await page.keyboard.press("Escape");
  };
  const visitResults = async (name: string): Promise<void> => {
    await selectTab(page, "Verdict and map");
    await onScreen(`workshop-${name}`);
  };
  await push(page, "Workshop");
  await page.locator(".welcome").waitFor();
  await onScreen("workshop-empty");
  for (const button of ["New", "Download", "Help"]) {
    await push(page, button);
    await visitDialog(button.toLowerCase());
  }
  await push(page, /bundled example/);
  await visitDialog("examples");

  await startFrom(page, /^A bundled example/, /^Low Water/);
  await visitResults("story");
  await openInWorkshop(page, "locked-in.yaml", FAULTY_STORY);
  await waitForCheck(page);
  await push(page, /^error/);
  await onScreen("workshop-problems");
  await push(page, "Play");
  await visitDialog("refusal");

  await startFrom(page, /^A maze board/);
  await onScreen("workshop-board-source");
  await runBot(page);
  await visitResults("board");

  await startFrom(page, /^A bundled example/, /^A saved level/);
  await visitResults("rlg327");

  await startFrom(page, /^A dungeon pack/);
  await visitResults("pack");
  await runBot(page);
  await onScreen("workshop-bots");

  await selectTab(page, "Source");
  await page.getByRole("textbox", { name: "Source" }).press("Control+End");
  await page.keyboard.type("\nterrain:\nmoss:\ngl");
  await page.getByRole("option", { name: "glyph" }).waitFor();
  await onScreen("workshop-completion");
  await startFrom(page, /^RLG327 monsters/);
  await onScreen("workshop-files");
  for (const button of ["Projects", "File"]) {
    await push(page, button);
    await visitDialog(button.toLowerCase());
  }
};
