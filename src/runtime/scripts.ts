import { fileRole } from "../formats/mod/mod-paths.ts";
import { declaresTests } from "../formats/mod/test-files.ts";
import { decodeText } from "../formats/text/text.ts";
import { memoOfFiles } from "../packs/file-memo.ts";
import type { OrderedMod } from "../packs/load-order.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";

/** A Lua file of a mod. */
export interface Script {
  readonly text: string;
  /** The parts of those of its strings that could name a file. */
  readonly names: ReadonlySet<string>;
  readonly returns: boolean;
}

const PATH_SEPARATOR = /[./:\\]/;

const readScript = memoOfFiles((_mod, _path, bytes): Script => {
  const text = decodeText(bytes);
  const words = text.match(/["'[][^"'[\]\n]{1,240}(?=["'\]])/g) ?? [];
  const names = new Set(words.flatMap((word) => word.slice(1).normalize().split(PATH_SEPARATOR)));
  return { text, names, returns: /^(return\b|---@meta)/m.test(text) };
});

/** By path, tests too. */
export function scriptsOf({ manifest, files }: OrderedMod): Map<string, Script> {
  const scripts = [...files].filter(([path]) => fileRole(path) === "lua" || fileRole(path) === "test");
  return new Map(scripts.map(([path, bytes]) => [path, readScript(manifest.id, path, bytes)]));
}

/**
 * Warns of Lua files that nothing seems to run. A file may be required late, or by another mod, so this goes by the
 * text: no string of the mod's names it, and it returns nothing.
 */
export function strayFiles(mod: string, scripts: ReadonlyMap<string, Script>): Problem[] {
  const all = [...scripts.values()];
  return [...scripts].flatMap(([file, { returns, text }]) => {
    if (returns || file === "init.lua" || fileRole(file) !== "lua" || file.startsWith("conflicts/")) return [];
    const name = file.replace(/(\/init)?\.lua$/i, "");
    const last = name.normalize().split(/[./]/).at(-1) ?? "";
    if (all.some(({ names }) => names.has(last))) return [];
    // Requiring tests is no remedy. A check says where they belong.
    if (declaresTests(text)) return [];
    const remedy = scripts.has("init.lua")
      ? `Add require("${name.replaceAll("/", ".")}") to init.lua.`
      : "A mod starts from init.lua.";
    return problemAt({ mod, file, line: 1 }, `nothing runs this file. ${remedy}`, "warning");
  });
}
