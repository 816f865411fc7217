import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MANIFEST_PATH } from "../formats/mod/mod-paths.ts";
import { Mistake } from "../protocol/problem.ts";

const here = fileURLToPath(new URL(".", import.meta.url));

export const appFolder = join(here, "../app");

/** The path of a file of the built app, which must be there. */
export function appFile(name: string): string {
  const path = join(appFolder, name);
  if (!existsSync(path)) throw new Mistake('the app is not built. Run "npm run build".');
  return path;
}

/** At the root of the package, unless the build stands elsewhere and has a link to them. */
export const bundledFolder = join(here, existsSync(join(here, "../mods")) ? "../mods" : "../../mods");

export function bundledModIds(): string[] {
  return readdirSync(bundledFolder)
    .filter((name) => existsSync(join(bundledFolder, name, MANIFEST_PATH)))
    .sort();
}
