import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Where builds go. `TALLOW_DIST` moves it, so that two builds can stand side by side. */
export const dist = resolve(root, process.env.TALLOW_DIST ?? "dist");

/** The folder of every mod in the repository, from its root. */
export function modFolders(): string[] {
  return readdirSync(join(root, "mods"), { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "mod.json")
    .map((path) => join("mods", dirname(path)))
    .sort();
}
