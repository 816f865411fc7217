import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { bundledModsPlugin } from "./scripts/bundled-mods.ts";
import { offline } from "./scripts/offline.ts";
import { dist } from "./scripts/paths.ts";
import { oxc, playerPage } from "./scripts/player.ts";
import { contentSecurityPolicy } from "./src/cli/server/policy.ts";

const policyTag: Plugin = {
  name: "tallow:policy",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: contentSecurityPolicy },
      injectTo: "head-prepend",
    },
  ],
};

export default defineConfig({
  base: "./",
  publicDir: "editor/shell/public",
  plugins: [policyTag, bundledModsPlugin(), playerPage(), offline()],
  oxc,
  // As `const` and not `var`, what a module declares is a constant to the optimiser.
  worker: { format: "es", rolldownOptions: { output: { topLevelVar: false } } },
  // The scan does not follow workers, and a dependency that is found late makes the dev server reload the page.
  optimizeDeps: { entries: ["index.html", "worker/entry.ts", "editor/**/*-worker.ts"] },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1", headers: { "Content-Security-Policy": contentSecurityPolicy } },
  build: {
    outDir: join(dist, "app"),
    emptyOutDir: true,
    target: "es2023",
    // The policy blocks fonts in data: URLs.
    assetsInlineLimit: 0,
    // Monaco is one large chunk, loaded on demand.
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      output: {
        // Left alone, what Play needs would be split among forty files.
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"] },
            { name: "play", test: /(play-view|play-state)\.tsx$/ },
          ],
        },
      },
    },
  },
});
