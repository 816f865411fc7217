import { fileRole } from "../../formats/mod/mod-paths.ts";
import { decodeText } from "../../formats/text/text.ts";
import type { ModFiles } from "../../protocol/mods.ts";

/** Another mod's faults are not for this mod's author to mend. */
const UNCHECKED = "---@diagnostic disable";

const OWN_REQUIRE = /\brequire(\s*\(?\s*)(["'])([\w./-]+)\2/g;

/**
 * Copies of a mod's modules, by path, for the language server of a mod that depends on it. Each names itself
 * as `base.combat`, which is how the server's plugin spells `base:combat`.
 */
export function moduleStubs(mod: string, files: ModFiles): Map<string, string> {
  const stubs = new Map<string, string>();
  for (const [path, bytes] of files) {
    if (fileRole(path) !== "lua" || !/^[\w./-]+$/.test(path)) continue;
    const source = decodeText(bytes).replace(
      OWN_REQUIRE,
      (_, gap: string, quote: string, name: string) => `require${gap}${quote}${mod}.${moduleName(name)}${quote}`,
    );
    const meta = `---@meta ${mod}.${moduleName(path.slice(0, -".lua".length))}`;
    stubs.set(`${mod}/${path}`, `${meta}\n${UNCHECKED}\n${source}`);
  }
  return stubs;
}

function moduleName(path: string): string {
  return path.replaceAll("/", ".").replace(/\.init$/, "");
}
