// A walk through every screen of the page. The screenshots are taken on it, and the tests audit each stop.
import type { Page } from "playwright-core";
import { bundled } from "#bundled";
import { bundledGame } from "../../src/games/bundled-content.ts";
import { mazeSimulation } from "../../src/games/maze/bots/simulation.ts";
import { Run } from "../../src/runs/run.ts";
import { openSave, push, typeCommands } from "./hands.ts";
import { dungeonBefore, isBreakIn, saveAfter, solutionOf, storyAt } from "./moments.ts";
import { workshop } from "./workshop.ts";

/** Each starts on the title screen of a fresh browser, and calls `stop` at every screen that it reaches. */
export type Leg = (page: Page, stop: (name: string) => Promise<void>) => Promise<void>;

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

const breakIn = once(() => dungeonBefore(isBreakIn));
const death = once(() => dungeonBefore(({ run }) => run.status === "lost"));
const midStory = once(() => storyAt("low-water", 0.45));

/** The careful explorer's way out of a maze with warnings. */
const wayOut = once(() => {
  for (let seed = 1; ; seed++) {
    const game = bundledGame(bundled, "maze", { sources: {}, options: { warnings: true } }, String(seed))!;
    const run = new Run(game, String(seed));
    const bot = mazeSimulation({ warnings: true }, "careful").bot(run.seed);
    const commands: string[] = [];
    while (run.status === "playing") commands.push(run.send(bot(run.view as never)).command!);
    if (run.status === "won" && run.turn > 45) return { game, seed: run.seed, commands };
  }
});

async function glance(page: Page, button: string | RegExp, stop: () => Promise<void>): Promise<void> {
  await push(page, button);
  await stop();
  await page.keyboard.press("Escape");
}

export const TOUR: Readonly<Record<string, Leg>> = {
  async title(page, stop) {
    await stop("title");
    await glance(page, /^Set boards/, () => stop("boards"));
    await glance(page, "Options", () => stop("options"));
    await push(page, /^Miner/);
    await stop("dungeon-start");
    await push(page, "Save and go to the title");
    await stop("title-continue");
    await glance(page, "Saved games", () => stop("saves"));
    await glance(page, /^Verger/, () => stop("saved-run"));
  },

  async dungeon(page, stop) {
    await openSave(page, breakIn().save);
    await typeCommands(page, breakIn().command);
    await stop("dungeon");
    await glance(page, "Help", () => stop("dungeon-help"));
    await glance(page, "Menu", () => stop("run-menu"));
    await glance(page, "More", () => stop("commands"));
    await push(page, "Pack");
    await stop("pack");
    await page.keyboard.press("Enter");
    await stop("object");
    for (const [key, name] of Object.entries({
      C: "character",
      e: "equipment",
      m: "monsters",
      f: "question",
      L: "aiming",
    })) {
      await page.keyboard.press("Escape");
      await page.keyboard.press(key);
      await stop(name);
    }
    await page.keyboard.press("Enter");
    await stop("monster");
    await page.keyboard.press("Escape");
    await push(page, "Use");
    await push(page, /^blasting pot/);
    await page.keyboard.type("    ");
    await stop("throwing");
  },

  async ending(page, stop) {
    await openSave(page, death().save);
    await typeCommands(page, death().command);
    await stop("death");
    await push(page, "Quit");
    await glance(page, "Scores", () => stop("scores"));
  },

  async maze(page, stop) {
    const { game, seed, commands } = wayOut();
    const most = Math.floor(commands.length * 0.8);
    await openSave(page, saveAfter(game, seed, commands.slice(0, most - 1)));
    await typeCommands(page, commands[most - 1]!);
    await stop("maze");
    await glance(page, "Help", () => stop("maze-help"));
    await typeCommands(page, ...commands.slice(most));
    await stop("maze-ending");
  },

  async story(page, stop) {
    await push(page, /^Deep Shift/);
    await stop("story-start");
    await glance(page, "Help", () => stop("story-help"));
    await typeCommands(page, ...solutionOf("deep-shift"));
    await stop("story-ending");
    await push(page, "Leave");
    await openSave(page, midStory().save);
    await typeCommands(page, ...midStory().next);
    await stop("story");
    if (await page.getByRole("button", { name: "Map and belongings" }).isVisible()) {
      await glance(page, "Map and belongings", () => stop("story-map"));
    }
  },

  workshop,
};
