// The page in surroundings that lack something: an older browser, a damaged file, or a sandboxed iframe.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, inject } from "vitest";
import { starters } from "#bundled";
import { browserTest, exported, newContext, opened, see, starterStoryPage } from "../support/browser.ts";
import { folder } from "../support/command.ts";

const textAt = (address) => readFileSync(fileURLToPath(address), "utf8");

async function pageOf(files, before = "") {
  const context = await newContext();
  await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(folder(files), "index.html")).href);
  return page;
}

const NO_V_FLAG = `RegExp = new Proxy(RegExp, {
  construct(target, [pattern, flags]) {
    if (flags?.includes("v")) throw new SyntaxError("Invalid flags");
    return new target(pattern, flags);
  },
})`;

browserTest.each([
  ["Intl.Segmenter", "delete Intl.Segmenter"],
  ["the v flag", NO_V_FLAG],
])("without %s the page starts, and still measures wide and combined characters", async (_, before) => {
  const story = starters.story.replace("name: Reading Room", "name: 読書室👩‍🚀q̣̇読書室");
  const page = await opened({ address: exported({ "story.yaml": story }), before });
  // A row of a room's name on the map is twelve columns.
  expect((await page.locator(".room.here text").allTextContents()).slice(0, 2)).toEqual(["読書室👩‍🚀q̣̇読", "書室"]);
});

browserTest.each([
  ["the browser cannot unpack it", (html) => html, "delete window.DecompressionStream", /could not start.*Decompr/],
  ["its program throws as it loads", (html) => html, "delete window.matchMedia", /could not start.*matchMedia/],
  ["its data is damaged", (html) => html.replace('json">null', 'json">nul'), "", /could not start.*JSON/],
  ["its program is damaged", (html) => html.replace(/(id="program".*?>)../, "$1"), "", /could not start/],
  ["its file is cut short", (html) => html.slice(0, -1000), "", /has not started/],
])("the page says so when %s", async (_, change, before, words) => {
  const page = await pageOf({ "index.html": change(textAt(inject("wholePage"))) }, before);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  await see(page, words);
  await see(page, /Firefox 115/);
});

browserTest("a page that has started shows no start-up notice", async () => {
  const page = await opened();
  expect(await page.locator("#start-up").evaluate((notice) => getComputedStyle(notice).display)).toBe("none");
});

browserTest.each(["allow-scripts", "allow-scripts allow-same-origin"])(
  'typed commands work, by Enter and by Send, in an iframe with sandbox="%s"',
  async (sandbox) => {
    const page = await pageOf({
      "index.html": `<iframe src="story.html" sandbox="${sandbox}" width="1000" height="700"></iframe>`,
      "story.html": textAt(starterStoryPage()),
    });
    const frame = page.frameLocator("iframe");
    const box = frame.getByRole("textbox");
    await box.fill("east");
    await box.press("Enter");
    await see(frame, "A desk fills most of it.", ".latest");
    await box.fill("west");
    await frame.getByRole("button", { name: "Send" }).click();
    await see(frame, "Shelves climb", ".latest");
  },
);
