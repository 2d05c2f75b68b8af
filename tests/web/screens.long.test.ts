import { expect } from "vitest";
import { TOUR } from "../../scripts/tour/tour.ts";
import { browserTest, faultsOnScreen, opened } from "../support/browser.ts";

const SETTINGS = [
  { device: "desktop", colorScheme: "dark" },
  { device: "phone", colorScheme: "light" },
];

browserTest.each(Object.keys(TOUR).flatMap((section) => SETTINGS.map((setting) => [section, setting])))(
  "axe finds no violation on any screen of the %s section, and none scrolls sideways, with %j",
  async (section, setting) => {
    const page = await opened(setting);
    const found = {};
    await TOUR[section](page, async (onScreen) => {
      found[onScreen] = await faultsOnScreen(page);
    });
    expect(Object.keys(found).length).toBeGreaterThan(1);
    expect(Object.entries(found).filter(([, faults]) => faults.length > 0)).toEqual([]);
  },
);
