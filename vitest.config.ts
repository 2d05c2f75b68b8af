import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** The trials that `npm run test:long` runs, and `npm test` leaves out. */
export const LONG_TESTS = "{src,tests}/**/*.long.test.ts";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.ts"],
    exclude: ["tests/corpus/**", "tests/systems/**", LONG_TESTS],
    setupFiles: ["tests/support/setup.ts"],
    globalSetup: ["tests/support/browser-notice.ts", "tests/support/export-page.ts"],
    // No test changes a module's state, so each worker loads the source once, and not once for every file.
    isolate: false,
    // Many tests spend time waiting on a terminal or a browser, so even two cores have room for three at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Only a hang should ever reach this: no test measures time.
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
