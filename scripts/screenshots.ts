// npm run screenshots [-- phone dark maze]. Every screen goes to build/screens, and the README's are copied to docs/pictures.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type PageParts, pageFile } from "../src/web/page/page-file.ts";
import { DEVICES, launchChromium } from "./chromium.ts";
import { spaceOutClicks } from "./tour/page-actions.ts";
import { TOUR } from "./tour/tour.ts";

const IN_README = [
  "desktop-dark-dungeon",
  "desktop-light-story",
  "desktop-light-workshop-pack",
  "phone-dark-maze",
  "phone-dark-dungeon",
];
/** The wait before each screenshot: long enough for the camera to settle, and short enough to catch an attack's animation. */
const PAUSE_MS = 250;

const asked = process.argv.slice(2);
for (const folder of ["build/screens", "docs/pictures"]) mkdirSync(folder, { recursive: true });
writeFileSync("build/screens/page.html", pageFile(JSON.parse(readFileSync("dist/page.json", "utf8")) as PageParts));

const browser = await launchChromium();
for (const [device, options] of Object.entries(DEVICES)) {
  for (const colorScheme of ["dark", "light"] as const) {
    for (const [section, visit] of Object.entries(TOUR)) {
      if (!asked.every((word) => [device, colorScheme, section].includes(word))) continue;
      const page = await browser.newPage({ ...options, colorScheme });
      await spaceOutClicks(page.context());
      await page.goto(pathToFileURL(resolve("build/screens/page.html")).href);
      await page.locator(".title").waitFor();
      await visit(page, async (onScreen) => {
        const name = `${device}-${colorScheme}-${onScreen}`;
        await page.waitForTimeout(PAUSE_MS);
        await page.screenshot({ path: `build/screens/${name}.png` });
        if (IN_README.includes(name)) copyFileSync(`build/screens/${name}.png`, `docs/pictures/${name}.png`);
      });
      await page.close();
    }
  }
}
await browser.close();
console.log("The screenshots are in build/screens.");
