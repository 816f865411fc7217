import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";
import { root } from "./paths.ts";

const SOURCE = join(root, "editor/shell/service-worker.ts");

/** Writes the service worker, with the list of the files that were built. */
export function offline(): Plugin {
  return {
    name: "tallow:offline",
    apply: "build",
    async writeBundle({ dir = "" }) {
      const paths = readdirSync(dir, { recursive: true, encoding: "utf8" })
        // Every browser that can run the app takes a font's WOFF2.
        .filter((path) => statSync(join(dir, path)).isFile() && !path.endsWith(".woff"))
        .sort();
      const hash = paths.reduce((all, path) => all.update(readFileSync(join(dir, path))), createHash("sha256"));
      // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
      const files = paths.map((path) => (path === "index.html" ? "" : path.replaceAll("\\", "/")));
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      const constants = `const VERSION = "${hash.digest("hex").slice(0, 16)}";\nconst FILES = ${JSON.stringify(files)};\n`;
      writeFileSync(join(dir, "service-worker.js"), constants + code.replace(/^export \{\};?$/m, ""));
    },
  };
}
