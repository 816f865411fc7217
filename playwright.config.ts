import { defineConfig } from "@playwright/test";
import { join } from "node:path";
import { launchOptions } from "./scripts/chromium.ts";
import { dist } from "./scripts/paths.ts";

const port = process.env.TALLOW_PORT ?? "4719";
const address = `http://127.0.0.1:${port}/`;
const serve = `node "${join(dist, "cli", "tallow.js")}" serve --port ${port}`;

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  testIgnore: process.env.TALLOW_CORPUS ? [] : ["**/*.corpus.spec.ts"],
  outputDir: process.env.TALLOW_DIST ? join(dist, "test-results") : "test-results",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  // No test is timed. These only end a hang.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: address,
    viewport: { width: 1440, height: 900 },
    // A page that a service worker answers for would not see a test's routes. A test of it opts in.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
  webServer: {
    command: process.env.TALLOW_SKIP_BUILD ? serve : `npx tsx scripts/build.ts && ${serve}`,
    url: address,
    timeout: 300_000,
  },
});
