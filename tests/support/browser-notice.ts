// Without a browser its tests are skipped, which is said last of all. CI refuses to go on instead.
import { findChromium, NO_CHROMIUM } from "../../scripts/chromium.ts";

export default function setup() {
  if (findChromium()) return undefined;
  if (process.env.UNDERCROFT_NEEDS_BROWSER) throw new Error(`The browser tests cannot run: ${NO_CHROMIUM}.`);
  return () => console.warn(`The browser tests in tests/web were SKIPPED: ${NO_CHROMIUM}.`);
}
