import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { readModFolder } from "../src/cli/mods/folder.ts";
import { MANIFEST_PATH } from "../src/formats/mod/mod-paths.ts";
import { modFolders, root } from "./paths.ts";

const MODULE = "virtual:bundled-mods";
const TEXT = /\.(json|lua|txt|recipe|vault|md)$/;

/** Gives the app a catalogue of `mods/`. Each mod, and its tests, is a JSON file that is fetched when it is needed. */
export function bundledModsPlugin(folders = modFolders()): Plugin {
  let isBuild = false;
  return {
    name: "tallow:bundled-mods",
    configResolved: ({ command }) => void (isBuild = command === "build"),
    resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE}$`) },
      handler() {
        const address = (name: string, folder: string, paths: readonly string[]): string => {
          for (const path of paths) this.addWatchFile(join(folder, path));
          const texts = paths.map((path) => [path, readFileSync(join(folder, path), "utf8")] as const);
          const source = JSON.stringify(Object.fromEntries(texts));
          if (!isBuild) return `"data:application/json;base64,${Buffer.from(source).toString("base64")}"`;
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.json`, source })}`;
        };
        const entries = folders.map((relative) => {
          const [folder, id] = [join(root, relative), basename(relative)];
          const paths = textsIn(folder);
          const tests = paths.filter((path) => path.startsWith("tests/"));
          const played = paths.filter((path) => !tests.includes(path));
          return `{
            id: ${JSON.stringify(id)},
            needs: ${JSON.stringify(dependenciesOf(folder))},
            files: ${address(`mod-${id}`, folder, played)},
            tests: ${tests.length > 0 ? address(`tests-${id}`, folder, tests) : "undefined"},
          }`;
        });
        return `export default [${entries.join(",")}];`;
      },
    },
  };
}

function textsIn(folder: string): string[] {
  const { mods, problems } = readModFolder(folder, { isBundled: true });
  if (problems[0]) throw new Error(`${folder}: ${problems[0].message}`);
  return mods
    .flatMap(({ files }) => [...files.keys()])
    .filter((path) => TEXT.test(path))
    .sort();
}

function dependenciesOf(folder: string): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, MANIFEST_PATH), "utf8")) as { dependencies?: object };
  return Object.keys(manifest.dependencies ?? {});
}
