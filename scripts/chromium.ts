import { chromium, type LaunchOptions } from "@playwright/test";
import { spawnSync } from "node:child_process";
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

/** Finds a browser for the tests, and installs one if there is none. Throws, with what to do, when it cannot. */
export function ensureChromium(): string {
  for (const install of installers()) {
    if (findChromium()) break;
    console.error(`No Chromium found. Running: ${install}`);
    spawnSync(install, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  const found = findChromium();
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium, and it could not be installed. Install Chromium or Chrome yourself (on " +
      "Debian: sudo apt-get install chromium), then put it on PATH or set TALLOW_CHROMIUM to its full path.",
  );
}

function installers(): string[] {
  const apt = "apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core";
  const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  return [...(isDebianRoot ? [apt] : []), "npx playwright install --no-shell chromium"];
}

/** The browser for the tests: the one that `TALLOW_CHROMIUM` names, else one on PATH, else Playwright's own. */
function findChromium(): string | undefined {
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
