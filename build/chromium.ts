import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const programs = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser for the tests: the one that `TALLOW_CHROMIUM` names, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const chosen = process.env.TALLOW_CHROMIUM;
  if (chosen) {
    const found = existsSync(chosen) ? chosen : onPath([chosen]);
    if (found) return found;
    throw new Error(`TALLOW_CHROMIUM is "${chosen}", but there is no such program. Correct it, or unset it.`);
  }
  return onPath(programs) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
