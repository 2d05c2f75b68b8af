// The workshop's screens, and what an author does to it.
import type { Page } from "playwright-core";
import { starters } from "#bundled";
import { push } from "./hands.ts";
import type { Leg } from "./tour.ts";

/** Waits until the verdict is of the text as it now stands. */
export async function checked(page: Page): Promise<void> {
  await page.locator('.status [aria-busy="false"] .severity-icon:not(.busy)').waitFor();
}

export async function openInWorkshop(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), push(page, "Open")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  // The file opens at once, unless a dialog asks about the draft or refuses the file.
  const isOpen = `document.querySelector(".file-bar input").value === ${JSON.stringify(name)}`;
  await page.evaluate(`new Promise(function check(done) {
    if (${isOpen} || document.querySelector("dialog")) done();
    else requestAnimationFrame(() => check(done));
  })`);
}

/** Only a narrow screen has tabs. */
export async function turnTo(page: Page, tab: string): Promise<void> {
  if (await page.locator(".tabs").isVisible()) await push(page, tab);
}

async function startFrom(page: Page, ...choices: RegExp[]): Promise<void> {
  await push(page, "New");
  for (const choice of choices) await push(page, choice);
  await checked(page);
}

async function runBot(page: Page): Promise<void> {
  await turnTo(page, "Bots");
  await page.getByLabel("Games").selectOption({ index: 0 });
  await push(page, "Run the bot");
  await page.getByText(/^The bot won/).waitFor({ state: "attached", timeout: 100_000 });
}

const FAULTY_STORY = starters.story.replace("to: street", "to: stret").replace("in: office", "in: ofice");

export const workshop: Leg = async (page, stop) => {
  const glance = async (name: string): Promise<void> => {
    await stop(`workshop-${name}`);
    await page.keyboard.press("Escape");
  };
  const verdict = async (name: string): Promise<void> => {
    await turnTo(page, "Verdict and map");
    await stop(`workshop-${name}`);
  };
  await push(page, "Workshop");
  await page.locator(".welcome").waitFor();
  await stop("workshop-empty");
  for (const button of ["New", "Download", "Help"]) {
    await push(page, button);
    await glance(button.toLowerCase());
  }
  await push(page, /bundled example/);
  await glance("examples");

  await startFrom(page, /^A bundled example/, /^Low Water/);
  await verdict("story");
  await openInWorkshop(page, "locked-in.yaml", FAULTY_STORY);
  await checked(page);
  await push(page, /^error/);
  await stop("workshop-problems");
  await push(page, "Play");
  await glance("refusal");

  await startFrom(page, /^A maze board/);
  await stop("workshop-board-source");
  await runBot(page);
  await verdict("board");

  await startFrom(page, /^A bundled example/, /^A saved level/);
  await verdict("rlg327");

  await startFrom(page, /^A dungeon pack/);
  await verdict("pack");
  await runBot(page);
  await stop("workshop-bots");

  await turnTo(page, "Source");
  await page.getByRole("textbox", { name: "Source" }).press("#");
  await push(page, "New");
  await push(page, /^RLG327 monsters/);
  await glance("question");
};
