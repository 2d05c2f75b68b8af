// Without Chromium the browser tests are skipped, with a warning at the end of the run. In CI that is an error.
import { findChromium, NO_CHROMIUM } from "../../scripts/chromium.ts";

export default function setup() {
  if (findChromium()) return undefined;
  if (process.env.UNDERCROFT_NEEDS_BROWSER) throw new Error(`The browser tests cannot run: ${NO_CHROMIUM}.`);
  return () => console.warn(`The browser tests in tests/web were SKIPPED: ${NO_CHROMIUM}.`);
}
