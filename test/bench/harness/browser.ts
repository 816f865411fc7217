import { type Browser, chromium, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { findChromium } from "../../../build/chromium.ts";
import { startServing } from "../../support/serving.ts";
import type { Row } from "./row.ts";

/** The production build, behind `tallow serve`, in real Chromium. */
export interface Visit {
  readonly browser: Browser;
  /** A blank tab of a visitor with nothing stored or cached. `page.goto("#/play")` opens a view. */
  readonly newPage: () => Promise<Page>;
}

interface InBrowser extends Omit<Row, "sample"> {
  sample(visit: Visit): ReturnType<Row["sample"]>;
}

const SOURCES = ["editor", "src", "worker", "mods", "docs"];

/** A row that is measured in the app. */
export function inBrowser(spec: InBrowser): Row {
  return {
    ...spec,
    async sample() {
      const { url, stop } = await startServing(builtCommand(), ["--port", "0"]);
      let browser: Browser | undefined;
      try {
        const opened = (browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] }));
        const options = { baseURL: url, viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" } as const;
        return await spec.sample({
          browser: opened,
          newPage: async () => (await opened.newContext(options)).newPage(),
        });
      } finally {
        await browser?.close();
        stop();
      }
    },
  };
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
