// What the page leaves out or packs to stay small must make no difference to a player.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { bundled } from "#bundled";
import { browserTest, opened, see, typeCommands } from "../support/browser.ts";
import { folder } from "../support/command.ts";

const wholePage = () => readFileSync(fileURLToPath(inject("wholePage")), "utf8");

browserTest.each(bundled.stories.map(({ name }) => name))("%s starts, saves and resumes", async (name) => {
  const page = await opened({ link: `#story=${name}` });
  await typeCommands(page, ["inventory"]);
  await see(page, /inventory/i, ".latest");
  const latest = await page.locator(".latest").last().innerText();
  await page.reload();
  await see(page, latest);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

browserTest("a page that was saved with other line endings starts, with its style and fonts", async () => {
  const cwd = folder({ "page.html": wholePage().replaceAll("\n", "\r\n") });
  const page = await opened({ address: pathToFileURL(join(cwd, "page.html")).href });
  await see(page, "The walls are not safe.");
  expect(await page.evaluate(async () => (await document.fonts.load("1em Alegreya")).length)).toBe(1);
});

test("the licences can be read in the file, with each package's own copyright line", () => {
  expect(wholePage()).toMatch(/^preact: .*Copyright.*Jason Miller$(\n.+)*\nPermission is hereby granted/m);
  expect(wholePage()).toMatch(/^@fontsource\/alegreya: Copyright.*(\n.+)*\n.*SIL OPEN FONT LICENSE/m);
});
