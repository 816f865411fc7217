import { type Browser, chromium, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { launchOptions } from "../../../scripts/chromium.ts";
import { startServing } from "../../support/serving.ts";
import type { Row } from "./row.ts";

/** The production build, behind `tallow serve`, in real Chromium. */
export interface Visit {
  /** A blank tab of a visitor with nothing stored or cached. `page.goto("#/play")` opens a view. */
  readonly newPage: () => Promise<Page>;
}

interface InBrowser extends Omit<Row, "sample"> {
  sample(visit: Visit): ReturnType<Row["sample"]>;
}

const SOURCES = ["editor", "src", "worker", "mods", "docs"];
const LONGEST_SECONDS = 180;

/** A row that is measured in the app. */
export function inBrowser(spec: InBrowser): Row {
  return {
    ...spec,
    async sample() {
      const { url, stop } = await startServing(builtCommand(), ["--port", "0"]);
      let browser: Browser | undefined;
      try {
        const opened = (browser = await chromium.launch(launchOptions()));
        const options = { baseURL: url, viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" } as const;
        const visit = { newPage: async () => (await opened.newContext(options)).newPage() };
        return await Promise.race([spec.sample(visit), overdue()]);
      } finally {
        await browser?.close();
        stop();
      }
    },
  };
}

/** A wait inside the page has no limit of its own, and would hold up every later row. */
async function overdue(): Promise<never> {
  await setTimeout(LONGEST_SECONDS * 1000);
  throw new Error(`The row did not finish in ${LONGEST_SECONDS} seconds.`);
}

/** Builds unless the last build is newer than every source. */
function builtCommand(): string {
  const dist = resolve(process.env.TALLOW_DIST ?? "dist");
  const page = join(dist, "app", "index.html");
  const builtAt = existsSync(page) ? statSync(page).mtimeMs : 0;
  const isStale = SOURCES.some((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).some(
      (path) => statSync(join(folder, path)).mtimeMs > builtAt,
    ),
  );
  if (isStale && spawnSync("npm run -s build", { shell: true, stdio: ["ignore", "ignore", 2] }).status !== 0) {
    throw new Error("The app could not be built.");
  }
  return join(dist, "cli", "tallow.js");
}
