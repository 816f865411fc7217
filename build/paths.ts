import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Where builds go. `TALLOW_DIST` moves it, so that two builds can stand side by side. */
export const dist = resolve(root, process.env.TALLOW_DIST ?? "dist");
