// Finds and starts the machine's own Chromium, for the browser tests and the screenshots.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const MAC_PATH = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** Chromium heeds only the last such list, so this one replaces Playwright's own. */
const DISABLED_FEATURES = [
  // Even without a display, these start extra processes for each window, which doubles the cost of opening a page.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "SpareRendererForSitePerProcess",
  // From Playwright's list: these drop early input, skip `beforeunload`, or use the network.
  "PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "Translate",
];

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 760 } },
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
} as const satisfies Record<string, BrowserContextOptions>;

export const NO_CHROMIUM = "no Chromium was found; install it, or set CHROMIUM to its path";

export function findChromium(): string | undefined {
  const { CHROMIUM, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (CHROMIUM ? [CHROMIUM] : [...onPath, MAC_PATH]).find((path) => existsSync(path));
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  // Playwright is slow to load, and every test run imports this file, even one that opens no page.
  const { chromium } = await import("playwright-core");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args: [...args, `--disable-features=${DISABLED_FEATURES.join()}`] });
}
