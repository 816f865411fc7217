import type { KnipConfig } from "knip";

export default {
  // The scripts name these by their paths, and no file imports them.
  entry: [
    "src/cli/tallow.ts",
    "editor/shell/{player-main.tsx,service-worker.ts}",
    "scripts/draw-base-tiles.ts",
    "test/bench/harness/main.ts",
    "test/released/pin.ts",
  ],
  project: ["{src,worker,editor,scripts,test}/**/*.{ts,tsx,js,css}"],
  // Style sheets import the fonts.
  compilers: { css: (text: string) => [...text.matchAll(/(?<=@)import[^;]+/g)].join("\n") },
  // scripts/install.js runs it through a shell.
  ignoreDependencies: ["patch-package"],
  // These come with the system, not from npm.
  ignoreBinaries: ["lua5.3", "tiled", "micromamba", "script"],
  treatConfigHintsAsErrors: true,
} satisfies KnipConfig;
