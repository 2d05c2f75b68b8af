import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { starters } from "#bundled";
import { typeCommands } from "../../scripts/tour/page-actions.ts";
import { openInWorkshop, selectTab, waitForCheck } from "../../scripts/tour/workshop.ts";
import { browserTest, downloaded, faultsOnScreen, opened, push, see } from "../support/browser.ts";
import { folder, undercroft } from "../support/command.ts";
import { switchboard } from "../support/story-large.ts";
import { BOARD, BROKEN_STORY, editorOf, source, storing, workshop } from "../support/workshop.ts";

browserTest("a game that is tried leaves the text, its undo history and the bot's results as they were", async () => {
  const page = await workshop({ content: BOARD });
  await push(page, "Run the bot");
  await see(page, "in 2,000 games");
  await editorOf(page).press("Control+Home");
  await page.keyboard.insertText("Long ");
  // The check has not begun yet, and it is the new text that must be played.
  await page.keyboard.press("Control+Enter");
  await page.locator(".maze").waitFor();
  await see(page, "Long Corridor", "header");
  await push(page, "Back to the workshop");
  await see(page, /in 2,000 games[\s\S]*The game has changed since/, ".bots");
  await page.keyboard.press("Control+z");
  expect((await source(page)).text).toBe(BOARD);
});

browserTest("the bot plays the games that the command plays, and Stop keeps those played so far", async () => {
  const page = await workshop({ content: starters.pack });
  await page.getByRole("combobox", { name: "Bot" }).selectOption("reckless");
  await page.getByLabel("Games").selectOption("20");
  await push(page, "Run the bot");
  const flags = "sim dungeon --pack p.yaml --bot reckless --games 20 --seed 1 --json".split(" ");
  const { wins, deaths, depths } = JSON.parse(undercroft(flags, { cwd: folder({ "p.yaml": starters.pack }) }).stdout);
  await see(page, `The bot won ${wins} of 20 games.`);
  const row = ([name, count]) => new RegExp(`${name}\\s+${(count * 5).toFixed(1)}%`, "i");
  await see(page, row(Object.entries(deaths)[0]), ".charts");
  for (const [depth, count] of Object.entries(depths)) await see(page, row([`Level ${depth}`, count]), ".charts");

  await page.getByLabel("Games").selectOption("10,000");
  await push(page, "Run the bot");
  await see(page, /in [1-9][\d,]* of 10,000 games/);
  await push(page, "Stop");
  await see(page, /in [1-9][\d,]* of 10,000 games \(stopped\)/);
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(1);
});

browserTest("a long search shows its progress and its map, and typing cancels it", async () => {
  const page = await workshop();
  const started = page.waitForEvent("worker");
  // The page itself types at the first sign of progress, so that no machine can finish the search first.
  const seen = page.evaluate(
    (board) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const progress = document.querySelector(".progress").textContent;
          if (!progress) return;
          observer.disconnect();
          resolve([progress, document.querySelectorAll(".story-map .room").length]);
          document.execCommand("selectAll");
          document.execCommand("insertText", false, board);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    "monsters: {}",
  );
  await page.keyboard.insertText(switchboard(40));
  const searcher = await started;
  expect(await seen).toEqual([expect.stringMatching(/^Looking for a win: \d/), 1]);
  await expect.poll(() => page.workers().includes(searcher), { timeout: 30_000 }).toBe(false);
  await waitForCheck(page);
  expect(await page.locator(".workshop").innerText()).not.toMatch(/undecided|Looking for/i);
});

browserTest(
  "the finished page is refused while there are errors, and then opens on the game, markup and all",
  async () => {
    const markup = "</script></title><img src=x onerror=alert(1)>";
    const marked = (story) =>
      story.replace("Locked In", markup).replace("Reading Room", markup).replace("stret", "<img src=x>");
    const page = await workshop({ name: "<img src=x>.yaml", content: marked(BROKEN_STORY) });
    await see(page, '"<img src=x>"', ".problems");
    await push(page, "Download");
    await push(page, /^The finished page/);
    await see(page, /No page was made[\s\S]*1 error[\s\S]*Line \d+: .*<img src=x>/, "dialog");
    await page.keyboard.press("Escape");

    await openInWorkshop(page, "locked.yaml", marked(starters.story));
    await see(page, markup, ".verdict-pane");
    expect(await page.locator("img").count()).toBe(0);
    await push(page, "Download");
    const { name, text } = await downloaded(page, /^The finished page/);
    expect(name).toBe("locked.html");
    const game = await opened({ address: pathToFileURL(`${folder({ [name]: text })}/${name}`).href });
    await typeCommands(game, "east");
    await see(game, "A desk fills most of it.");
    expect([await game.title(), await game.locator("img").count()]).toEqual([markup, 0]);
  },
);

browserTest("on a phone, a board is started, mapped, played by the bot and played by touch", async () => {
  const page = await workshop({ device: "phone" });
  await push(page, /^A maze board/);
  await selectTab(page, "Verdict and map");
  await page.getByRole("img", { name: "The board, with the safest way out" }).waitFor();
  await page.getByLabel("Play with warnings").tap();
  await selectTab(page, "Bots");
  await push(page, "Run the bot");
  await see(page, /in 2,000 games[\s\S]*Deaths by cause/);
  await push(page, "Play");
  await push(page, "Help");
  await see(page, /signs, one step away/i, "dialog");
  await push(page, "Close");
  await push(page, "Back to the workshop");
  await see(page, "in 2,000 games");
});

// The tour in screens.long.test.ts audits the dark and light themes.
browserTest.each(["high-contrast", "colour-blind"])("axe finds no violation in the %s theme", async (theme) => {
  const before = storing("settings", JSON.stringify({ theme }));
  const page = await workshop({ before, content: starters.pack.replace("text: It eats", 'name: "Ant"\n    txt: It') });
  expect(await page.locator("html").getAttribute("data-theme")).toBe(theme);
  await push(page, /Line \d+/);
  expect(await faultsOnScreen(page)).toEqual([]);
});
