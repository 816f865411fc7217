import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "vite";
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

/** Bundles a program for Node with every dependency inside. The folder of `output` is emptied first. */
export async function bundleForNode(entry: string, output: string): Promise<void> {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // Playwright, which only the benchmark uses, finds files of its own by their place in its package.
    ssr: { noExternal: true, external: ["@playwright/test"] },
    build: {
      ssr: join(root, entry),
      outDir: dirname(output),
      emptyOutDir: true,
      target: "node20",
      license: { fileName: "licences.md" },
      // As `const` and not `var`, what a module declares is a constant to the optimiser.
      rolldownOptions: {
        output: { topLevelVar: false, entryFileNames: basename(output), chunkFileNames: "[name]-[hash].js" },
      },
    },
    plugins: [
      {
        // The bundle may stand outside the package, where Node would take it for CommonJS.
        name: "tallow:module-type",
        generateBundle() {
          this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "module" }\n' });
        },
      },
    ],
  });
}
