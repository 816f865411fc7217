import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.ts";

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
