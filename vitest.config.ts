import { defineConfig } from "vitest/config";
import { bundledModsPlugin } from "./scripts/bundled-mods.ts";

/** These load the app's modules, which keep state and need a browser's globals. */
const APP_TESTS = ["test/{maps,play,released,storage,worker,workshop}/**/*.test.ts"];

export default defineConfig({
  plugins: [bundledModsPlugin()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    exclude: process.env.TALLOW_CORPUS ? [] : ["**/*.corpus.test.ts"],
    // Vitest would leave a core free, which on two cores is half the machine.
    maxWorkers: "100%",
    // No test is timed. These only end a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        // Loading and warming up the engine again for each file would double the time.
        test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/cli/**", ...APP_TESTS], isolate: false },
      },
      { extends: true, test: { name: "app", include: APP_TESTS } },
      {
        extends: true,
        test: { name: "cli", include: ["test/cli/**/*.test.ts"], globalSetup: "test/support/build-command.ts" },
      },
    ],
  },
});
