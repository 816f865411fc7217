import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { readModFolder } from "../src/cli/mods/folder.ts";
import { readManifest, sortedFiles } from "../src/formats/mod/mod-source.ts";
import { modFolders, root } from "./paths.ts";

const MODULE = "virtual:bundled-mods";
const TEXT = /\.(json|lua|txt|recipe|vault|md)$/;
const BINARY = /\.(png|wav|ogg|mp3)$/;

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
        const address = (name: string, files: readonly [string, Uint8Array][]): string => {
          const texts = files.map(([path, bytes]) => {
            const text = Buffer.from(bytes).toString(TEXT.test(path) ? "utf8" : "base64");
            return [path, TEXT.test(path) ? text : { base64: text }] as const;
          });
          const source = JSON.stringify(Object.fromEntries(texts));
          if (!isBuild) return `"data:application/json;base64,${Buffer.from(source).toString("base64")}"`;
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.json`, source })}`;
        };
        const entries = folders.map((relative) => {
          const [folder, id] = [join(root, relative), basename(relative)];
          const { mods, problems } = readModFolder(folder, { isBundled: true });
          const [mod] = mods;
          if (problems[0] || !mod) throw new Error(`${folder}: ${problems[0]?.message}`);
          const kept = sortedFiles(mod.files).filter(([path]) => TEXT.test(path) || BINARY.test(path));
          for (const [path] of kept) this.addWatchFile(join(folder, path));
          const tests = kept.filter(([path]) => path.startsWith("tests/"));
          const played = kept.filter((file) => !tests.includes(file));
          return `{
            id: ${JSON.stringify(id)},
            needs: ${JSON.stringify(Object.keys(readManifest(mod).manifest?.dependencies ?? {}))},
            files: ${address(`mod-${id}`, played)},
            tests: ${tests.length > 0 ? address(`tests-${id}`, tests) : "undefined"},
          }`;
        });
        return `export default [${entries.join(",")}];`;
      },
    },
  };
}
