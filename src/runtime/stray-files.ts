import { fileRole } from "../formats/mod-paths.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";

/**
 * Warns of Lua files that nothing seems to run. A file may be required late, or by another mod, so this goes by the
 * text: no string of the mod's names it, and it returns nothing.
 */
export function strayFiles(mod: string, sources: ReadonlyMap<string, string>): Problem[] {
  const scripts = [...sources.keys()].filter((path) => fileRole(path) === "lua" && path !== "init.lua");
  if (scripts.length === 0) return [];
  const words = [...sources.values()].flatMap((text) => text.match(/["'][\w./:-]{1,240}["']/g) ?? []);
  const named = new Set(words.flatMap((word) => word.slice(1, -1).split(/[./:]/)));
  return scripts.flatMap((file) => {
    const name = file.replace(/(\/init)?\.lua$/i, "");
    const isUsed =
      named.has(name.slice(name.lastIndexOf("/") + 1)) || /^(return\b|---@meta)/m.test(sources.get(file) ?? "");
    if (isUsed || file.startsWith("conflicts/")) return [];
    const remedy = sources.has("init.lua")
      ? `Add require("${name.replaceAll("/", ".")}") to init.lua.`
      : "A mod starts from init.lua.";
    return problemAt({ mod, file, line: 1 }, `nothing runs this file. ${remedy}`, "warning");
  });
}
