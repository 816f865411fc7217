import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { bundleForNode } from "./node-bundle.ts";
import { dist, root } from "./paths.ts";

export async function buildApp(): Promise<void> {
  await build({ root, logLevel: "warn" });
}

/** Builds the `tallow` command, and gives its path. */
export async function buildCommand(folder = dist): Promise<string> {
  const command = join(folder, "cli", "tallow.js");
  await bundleForNode("src/cli/tallow.ts", command);
  chmodSync(command, 0o755);
  if (folder !== join(root, "dist")) {
    // Away from the package, the command finds the bundled mods through this link.
    rmSync(join(folder, "mods"), { force: true });
    symlinkSync(join(root, "mods"), join(folder, "mods"), "junction");
  }
  return command;
}
