import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  browserTest,
  downloaded,
  exported,
  faultsOnScreen,
  opened,
  push,
  see,
  typeCommands,
} from "../support/browser.ts";
import { journalEmptied } from "../support/browser-storage.ts";
import { folder, undercroft } from "../support/command.ts";
import { corridor } from "../support/maze.ts";

async function watchFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), push(page, "Watch a replay")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

browserTest("a finished run's replay is kept, and is played from Scores by touch", async () => {
  const page = await opened({ address: exported({ "row.txt": corridor("U . . X") }), device: "phone" });
  await typeCommands(page, "east", "east", "east");
  await push(page, "Save and go to the title");
  await journalEmptied(page);
  await page.reload();
  await push(page, "Scores");
  expect(await faultsOnScreen(page)).toEqual([]);
  await push(page, /Watch the replay/);
  await expect.poll(() => page.locator(".position").innerText(), { timeout: 30_000 }).toBe("3/3 east");
  await see(page, /got out/i, ".captured");
  expect(await faultsOnScreen(page)).toEqual([]);
  await push(page, "Step back");
  await see(page, "2/3", ".position");
  await page.getByRole("slider").fill("0");
  await see(page, "0/3", ".position");
  await push(page, "Faster");
  await see(page, "×2", "output");
  const { name, text } = await downloaded(page, "Download the replay");
  expect(undercroft(["replay", name, "--verify"], { cwd: folder({ [name]: text }) }).status).toBe(0);
  await page.goBack();
  await see(page, "Watch a replay", ".title");
});

browserTest("a replay or a save is played from a file, by keys, and any other file is refused in words", async () => {
  const page = await opened();
  for (const name of ["dungeon-1.replay", "story-1.save"]) {
    await watchFile(page, name, readFileSync(`tests/samples/${name}`));
    await page.locator(".replay").waitFor();
    await page.keyboard.press("End");
    await see(page, /^([1-9]\d*)\/\1 /, ".position");
    for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
    await see(page, /^1\//, ".position");
    await page.keyboard.press("Escape");
  }
  for (const [text, words] of [
    ["a shopping list", "not an Undercroft replay"],
    [readFileSync("tests/samples/invalid/swelling.replay"), "makes no sense"],
  ]) {
    await watchFile(page, "bad.replay", text);
    await see(page, words, "dialog");
    await page.keyboard.press("Escape");
  }
});
