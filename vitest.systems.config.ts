import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...base.test,
    include: ["tests/systems/**/*.test.ts"],
    exclude: [],
    globalSetup: ["tests/support/export-page.ts"],
    // A browser's first start, and Wine's, are slow.
    hookTimeout: 300_000,
    testTimeout: 300_000,
  },
});
