import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { decompress } from "../src/kit/compression.ts";
import { gameOfEmbedded } from "../src/runs/embedded-game.ts";
import { Run } from "../src/runs/run.ts";
import { browserTest, opened, see } from "./support/browser.ts";
import { folder, undercroft } from "./support/command.ts";

const STORY = `format: story/1
title: Handout
start: cell
rooms:
  cell:
    text: Four damp walls.
    exits: { north: { to: cell, hint: SPOILER one } }
    actions: { do: knock, hint: SPOILER two, then: { end: out } }
endings: { out: { win: true, text: The door opens. } }
walkthrough: [KNOCK]
`;

function exported(...flags: string[]) {
  const cwd = folder({ "s.yaml": STORY });
  expect(undercroft(["export", "s.yaml", "--out", "s.html", ...flags], { cwd }).status).toBe(0);
  const path = join(cwd, "s.html");
  return { path, embedded: JSON.parse(/<script id="offer"[^>]*>(.*?)<\/script>/.exec(readFileSync(path, "utf8"))[1]) };
}

test("a page exported with --no-hints holds no hint and no walkthrough, gives none, and can be won", () => {
  expect(decompress(exported().embedded.content).match(/SPOILER|KNOCK/g)).toHaveLength(3);
  const { embedded } = exported("--no-hints");
  expect(decompress(embedded.content)).not.toMatch(/SPOILER|KNOCK/);
  const run = new Run(gameOfEmbedded(embedded), "1");
  expect(run.send("hint")).toMatchObject({ refused: expect.stringContaining("no hints") });
  run.send("knock");
  expect(run.status).toBe("won");
});

browserTest("that page has no Hint button", async () => {
  const page = await opened({ address: pathToFileURL(exported("--no-hints").path).href });
  await see(page, "Four damp walls.");
  expect(await page.getByRole("button", { name: "Look" }).count()).toBe(1);
  expect(await page.getByRole("button", { name: "Hint" }).count()).toBe(0);
});

test.each([[["first-steps"]], [[]]])("--no-hints is only for a story, not %j", (named) => {
  const { status, stderr } = undercroft(["export", ...named, "--no-hints", "--out", "a.html"], { cwd: folder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining("only to a story")]);
});
