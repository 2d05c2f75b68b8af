import { expect } from "vitest";
import { TOUR } from "../../scripts/tour/tour.ts";
import { browserTest, faultsOnScreen, opened } from "../support/browser.ts";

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
