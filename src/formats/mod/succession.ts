import compareVersions from "semver/functions/compare.js";
import validVersion from "semver/functions/valid.js";
import { bareName, modOf } from "../../protocol/ids.ts";
import type { Manifest, ModSet, ModSource, ModVersion, Settings } from "../../protocol/mods.ts";
import { idOf, readManifest } from "./mod-source.ts";

/** A mod that a move would take back to an older version. */
export interface Downgrade {
  readonly mod: string;
  readonly from: string;
  readonly to: string;
}

export function manifestsOf(mods: readonly ModSource[]): Manifest[] {
  return mods.flatMap((mod) => readManifest(mod).manifest ?? []);
}

/** `played` has the version that a game last had of each mod. */
export function downgrades(played: readonly ModVersion[], manifests: readonly Manifest[]): Downgrade[] {
  return played.flatMap(({ mod, version: from }) => {
    const to = manifests.find(({ id }) => id === mod)?.version;
    return to !== undefined && validVersion(from) !== null && compareVersions(to, from) < 0 ? { mod, from, to } : [];
  });
}

/**
 * For each mod of a game whose place another takes, the id of that other: the only newcomer that names it in
 * `formerly`. A newcomer that names several takes the place of the one that the game got last.
 */
export function successors(had: readonly string[], manifests: readonly Manifest[]): Map<string, string> {
  const newcomers = manifests.filter(({ id }) => !had.includes(id));
  return new Map(
    newcomers.flatMap(({ id, formerly = [] }) => {
      const former = had.findLast((mod) => formerly.includes(mod));
      const isContested = newcomers.some((other) => other.id !== id && other.formerly?.includes(former ?? ""));
      return former === undefined || isContested ? [] : [[former, id] as const];
    }),
  );
}

/** The ids of the mods that cannot load without this one. */
export function dependantsOf(id: string, mods: readonly ModSource[]): string[] {
  return manifestsOf(mods).flatMap((manifest) => (Object.hasOwn(manifest.dependencies, id) ? manifest.id : []));
}

/**
 * The set that a game moves to, without the mods that have been renamed, unless another still needs them. Their
 * settings go to their successors, where `to` gives no other value.
 */
export function withoutFormerMods(from: ModSet, to: ModSet): Required<ModSet> {
  const renamed = successors(from.mods.map(idOf), manifestsOf(to.mods));
  const staying = to.mods.filter((mod) => !renamed.has(idOf(mod)));
  for (const former of renamed.keys()) if (dependantsOf(former, staying).length > 0) renamed.delete(former);
  const inherited = Object.entries(from.settings ?? {}).flatMap(([id, value]) => {
    const successor = renamed.get(modOf(id));
    return successor === undefined ? [] : [[`${successor}:${bareName(id)}`, value] as const];
  });
  const own = Object.entries(to.settings ?? {}).filter(([id]) => !renamed.has(modOf(id)));
  const settings: Settings = Object.fromEntries([...inherited, ...own]);
  return { mods: to.mods.filter((mod) => !renamed.has(idOf(mod))), settings };
}
