import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: process.env.TALLOW_CORPUS ? [] : ["**/*.corpus.test.ts"],
    // No test is timed. These only end a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
