import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { buildCommand } from "../../scripts/targets.ts";

declare module "vitest" {
  interface ProvidedContext {
    command: string;
  }
}

/** Builds the command once for all of test/cli, away from node_modules, so that it has only what is inside it. */
export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "tallow-build-"));
  project.provide("command", await buildCommand(folder));
  // The browser tests serve the real app.
  mkdirSync(join(folder, "app"));
  writeFileSync(join(folder, "app/index.html"), "<title>The app</title>");
  copyFileSync("editor/shell/player.html", join(folder, "app/player.html"));
  return () => rmSync(folder, { recursive: true });
}
