// A walk through every screen of the page. The screenshots are taken on it, and the tests audit each screen.
import type { Page } from "playwright-core";
import { bundled } from "#bundled";
import { bundledGame } from "../../src/games/bundled-content.ts";
import { mazeSimulation } from "../../src/games/maze/bots/simulation.ts";
import { Run } from "../../src/runs/run.ts";
import { openSave, push, typeCommands } from "./page-actions.ts";
import { dungeonBefore, isBreakIn, saveAfter, solutionOf, storyAt } from "./sample-saves.ts";
import { workshop } from "./workshop.ts";

/** A section starts on the title screen of a fresh browser, and calls `onScreen` at every screen that it reaches. */
export type TourSection = (page: Page, onScreen: (name: string) => Promise<void>) => Promise<void>;

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

const breakIn = once(() => dungeonBefore(isBreakIn));
const offer = once(() => dungeonBefore(({ underfoot }) => underfoot.some(({ offered }) => offered)));
const death = once(() => dungeonBefore(({ run }) => run.status === "lost"));
const midStory = once(() => storyAt("low-water", 0.45));

/** A game of the maze with warnings that the careful bot wins, long enough to fill the map. */
const mazeWin = once(() => {
  for (let seed = 1; ; seed++) {
    const game = bundledGame(bundled, "maze", { sources: {}, options: { warnings: true } }, String(seed))!;
    const run = new Run(game, String(seed));
    const bot = mazeSimulation({ warnings: true }, "careful").bot(run.seed);
    const commands: string[] = [];
    while (run.status === "playing") commands.push(run.send(bot(run.view as never)).command!);
    if (run.status === "won" && run.turn > 45) return { game, seed: run.seed, commands };
  }
});

async function visitDialog(page: Page, button: string | RegExp, onScreen: () => Promise<void>): Promise<void> {
  await push(page, button);
  await onScreen();
  await page.keyboard.press("Escape");
}

export const TOUR: Readonly<Record<string, TourSection>> = {
  async title(page, onScreen) {
    await onScreen("title");
    await visitDialog(page, /^Set boards/, () => onScreen("boards"));
    await visitDialog(page, "Options", () => onScreen("options"));
    await push(page, /^Miner/);
    await onScreen("dungeon-start");
    await push(page, "Save and go to the title");
    await onScreen("title-continue");
    await visitDialog(page, "Saved games", () => onScreen("saves"));
    await visitDialog(page, /^Verger/, () => onScreen("saved-run"));
  },

  async dungeon(page, onScreen) {
    await openSave(page, breakIn().save);
    await typeCommands(page, breakIn().command);
    await onScreen("dungeon");
    await visitDialog(page, "Help", () => onScreen("dungeon-help"));
    await visitDialog(page, "Menu", () => onScreen("run-menu"));
    await visitDialog(page, "More", () => onScreen("commands"));
    await push(page, "Pack");
    await onScreen("pack");
    await page.keyboard.press("Enter");
    await onScreen("object");
    for (const [key, name] of Object.entries({
      C: "character",
      e: "equipment",
      m: "monsters",
      f: "question",
      L: "aiming",
    })) {
      await page.keyboard.press("Escape");
      await page.keyboard.press(key);
      await onScreen(name);
    }
    await page.keyboard.press("Enter");
    await onScreen("monster");
    await page.keyboard.press("Escape");
    await push(page, "Use");
    await push(page, /^blasting pot/);
    await page.keyboard.type("    ");
    await onScreen("throwing");
  },

  async relics(page, onScreen) {
    await openSave(page, offer().save);
    await typeCommands(page, offer().command);
    await page.keyboard.press("Escape");
    await page.keyboard.press(",");
    await onScreen("relic-offer");
    await page.keyboard.press("1");
    await page.keyboard.press("A");
    await onScreen("abilities");
  },

  async ending(page, onScreen) {
    await openSave(page, death().save);
    await typeCommands(page, death().command);
    await onScreen("death");
    await push(page, "Quit");
    await visitDialog(page, "Scores", () => onScreen("scores"));
  },

  async maze(page, onScreen) {
    const { game, seed, commands } = mazeWin();
    const most = Math.floor(commands.length * 0.8);
    await openSave(page, saveAfter(game, seed, commands.slice(0, most - 1)));
    await typeCommands(page, commands[most - 1]!);
    await onScreen("maze");
    await visitDialog(page, "Help", () => onScreen("maze-help"));
    await typeCommands(page, ...commands.slice(most));
    await onScreen("maze-ending");
  },

  async story(page, onScreen) {
    await push(page, /^Deep Shift/);
    await onScreen("story-start");
    await visitDialog(page, "Help", () => onScreen("story-help"));
    await typeCommands(page, ...solutionOf("deep-shift"));
    await onScreen("story-ending");
    await push(page, "Leave");
    await openSave(page, midStory().save);
    await typeCommands(page, ...midStory().next);
    await onScreen("story");
    if (await page.getByRole("button", { name: "Map and belongings" }).isVisible()) {
      await visitDialog(page, "Map and belongings", () => onScreen("story-map"));
    }
  },

  workshop,
};
