import { basename, dirname, join } from "node:path";
import { build } from "vite";
import { root } from "./paths.ts";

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
