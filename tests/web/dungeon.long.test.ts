import { browserTest, exported, opened, push, see } from "../support/browser.ts";

const SHORT_GAME = `
title: Two Cellars
hero: { hp: 300 }
monsters:
  straw-king: { glyph: K, hp: 6, damage: 1, traits: boss }
remove: { monsters: [underminer] }
levels: [{ monsters: 2, objects: 2 }, { monsters: 1, objects: 0 }]
`;
/** In danger, a key that repeats any sooner counts as held down, and is dropped. */
const KEY_PRESS_MS = 110;
const isOver = async (page) => (await page.locator(".ending").count()) > 0;

/** The action that the page highlights, as its button's name and its key. */
async function suggestedAction(page, isExplored) {
  if (await page.getByRole("button", { name: /^Later/ }).count()) return [/^Later/, "Escape"];
  if (await page.locator(".do-fight.suggested").count()) return ["Fight", "v"];
  // The pad is lit under a heavy attack, which this hero can afford to take.
  if (await page.locator(".pad .suggested").count()) return ["Wait a turn", "."];
  return isExplored ? [/^(Stairs|Go down)$/, ">"] : ["Explore", "o"];
}

browserTest.each(["desktop", "phone"])("a game is won on a %s, by keys or by touch alone", async (device) => {
  const page = await opened({ address: exported({ "two.yaml": SHORT_GAME }), link: "#seed=1", device });
  for (let actions = 0; actions < 300 && !(await isOver(page)); actions++) {
    const canDescend = (await page.locator(".do-down.suggested").count()) > 0;
    const [name, key] = await suggestedAction(page, canDescend);
    await (device === "phone" ? push(page, name) : page.keyboard.press(key, { delay: KEY_PRESS_MS }));
  }
  await see(page, /Victory[\s\S]*You killed the straw king on level 2/, "dialog");
  await push(page, "New run");
  await see(page, "Level 1 of 2");
});
