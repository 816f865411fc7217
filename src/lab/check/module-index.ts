import { PublicModules } from "../../api/modules/public-modules.ts";
import { findModulePath } from "../../formats/mod/module-names.ts";
import { orderMods } from "../../packs/load-order.ts";
import { bareName, modOf } from "../../protocol/ids.ts";
import type { ModSet } from "../../protocol/mods.ts";
import type { Problem } from "../../protocol/problem.ts";

/** What the check needs to know of the public modules of a set of mods. */
export interface ModuleIndex {
  /** The annotations of one mod's public modules that cannot be understood. */
  readonly problemsOf: (mod: string) => Problem[];
  /** The members of what `require(name)` gives in `mod`, if that is a public module. */
  readonly membersOf: (mod: string, name: string) => ReadonlySet<string> | undefined;
}

export function moduleIndex({ mods: sources }: ModSet): ModuleIndex {
  const { mods } = orderMods(sources, new Set());
  const byId = new Map(mods.map((mod) => [mod.manifest.id, { ...mod, modules: new PublicModules(mod, mods) }]));
  return {
    problemsOf: (mod) => byId.get(mod)?.modules.annotationProblems() ?? [],
    membersOf(mod, name) {
      const owner = byId.get(name.includes(":") ? modOf(name) : mod);
      return owner?.modules.at(findModulePath(bareName(name), owner.files) ?? "")?.members;
    },
  };
}
