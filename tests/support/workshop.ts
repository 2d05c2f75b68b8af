// Opening the workshop in a browser, and drafts to put in it.
import { starters } from "#bundled";
import { openInWorkshop, waitForCheck } from "../../scripts/tour/workshop.ts";
import { downloaded, opened, push, see } from "./browser.ts";

export const BOARD = "Corridor\n+---+---+---+\n| U   K   X |\n+---+---+---+\n";
export const BROKEN_STORY = starters.story.replace("to: street", "to: stret");
export const editorOf = (page) => page.getByRole("textbox", { name: "Source" });
export const seeStatus = (page, words) => see(page, words, "[role=status]");
export const lineOfCursor = (page) => page.locator(".cm-activeLine").innerText();

/** A script that puts something in storage. It also runs in the blank page that a tab starts on, which has none. */
export const storing = (key, text) =>
  `if (location.protocol === "file:") localStorage.setItem("undercroft:${key}", '${text}')`;

export async function workshop({ name = "file.txt", content = undefined, ...options } = {}) {
  const page = await opened({ link: "#workshop", ...options });
  await editorOf(page).waitFor();
  if (content !== undefined) {
    await openInWorkshop(page, name, content);
    await waitForCheck(page);
  }
  return page;
}

export async function source(page) {
  await push(page, "Download");
  return downloaded(page, /^The source/);
}
