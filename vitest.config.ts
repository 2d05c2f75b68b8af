import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.ts"],
    exclude: ["tests/corpus/**"],
    setupFiles: ["tests/support/setup.ts"],
    // Only a hang should ever reach this: no test measures time.
    testTimeout: 120_000,
  },
});
