import { expect } from "vitest";
import { TOUR } from "../../scripts/tour/tour.ts";
import { browserTest, faultsOnScreen, opened, push } from "../support/browser.ts";

const SETTINGS = [
  { device: "desktop", colorScheme: "dark" },
  { device: "phone", colorScheme: "light" },
];

browserTest.each(Object.keys(TOUR).flatMap((leg) => SETTINGS.map((setting) => [leg, setting])))(
  "axe finds no violation on any screen of the %s leg, and none scrolls sideways, with %j",
  async (leg, setting) => {
    const page = await opened(setting);
    const found = {};
    await TOUR[leg](page, async (stop) => {
      found[stop] = await faultsOnScreen(page);
    });
    expect(Object.keys(found).length).toBeGreaterThan(1);
    expect(Object.entries(found).filter(([, faults]) => faults.length > 0)).toEqual([]);
  },
);

browserTest("the theme follows the system until one is chosen, and that is remembered", async () => {
  const page = await opened({ colorScheme: "light" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(250, 247, 240)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(paper).toBe("rgb(12, 12, 16)");
  await push(page, "Options");
  await page.getByLabel("High contrast").check();
  await page.reload();
  await expect.poll(paper).toBe("rgb(0, 0, 0)");
  expect(await faultsOnScreen(page)).toEqual([]);
});

browserTest("the audit itself can fail", async () => {
  const page = await opened({ device: "phone" });
  await page.evaluate(() =>
    document.querySelector("main").insertAdjacentHTML("beforeend", '<button style="width: 500px"></button>'),
  );
  expect(await faultsOnScreen(page)).toEqual([expect.stringMatching(/^button-name/), "the page is 500 pixels wide"]);
});
