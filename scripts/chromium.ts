import { chromium, type LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const programs = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const UNWANTED_FEATURES = [
  // Each new window would spend a second of CPU on loading the popups of an address bar that nobody sees.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, which keeps the browser predictable and off the network.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
];

/** How the tests and the benchmark start their browser. */
export function launchOptions(): LaunchOptions {
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED_FEATURES.join()}`];
  return { executablePath: findChromium(), args };
}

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
