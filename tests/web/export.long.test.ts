import { expect } from "vitest";
import { starters } from "#bundled";
import { browserTest, exported, opened, push, see, typeCommands } from "../support/browser.ts";
import { NO_WAY_OUT } from "../support/maze.ts";

const MARKUP = `</script></title><!--<script>window.ran=1</script><img src=x onerror="window.ran=1">$&`;

const quoted = JSON.stringify(MARKUP);

browserTest.each([
  [
    "story.yaml",
    starters.story.replace("Locked In", () => quoted).replace("name: Reading Room", () => `name: ${quoted}`),
    "look",
  ],
  ["board.txt", `${MARKUP}\n${MARKUP}\n${NO_WAY_OUT.replace("U |", "U  ")}`, "look"],
  [
    "pack.yaml",
    `format: pack/1\ntitle: ${quoted}\nobjects:\n  pick: { name: "<b>pick</b>", text: ${quoted} }\n`,
    "inspect a",
  ],
])(
  "%s opens straight into its game, offline, and markup in it or in a link stays text",
  async (name, text, command) => {
    const page = await opened({
      address: exported({ [name]: text }),
      link: `#seed=${encodeURIComponent(MARKUP)}`,
      offline: true,
    });
    expect(await page.title()).toBe(MARKUP);
    await typeCommands(page, command, MARKUP);
    await see(page, "<img src=x onerror=", "[role=log]");
    await push(page, "Save and go to the title");
    await see(page, MARKUP, "h1");
    expect(await page.evaluate(() => [window.ran, document.images.length, document.scripts.length])).toEqual([
      undefined,
      0,
      5,
    ]);
  },
);
