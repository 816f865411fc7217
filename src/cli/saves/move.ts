import { versionFits } from "../../formats/mod/dependencies.ts";
import { idOf, readManifest } from "../../formats/mod/mod-source.ts";
import { dependantsOf, manifestsOf, successors, withoutFormerMods } from "../../formats/mod/succession.ts";
import { modOf } from "../../protocol/ids.ts";
import type { ModSet, ModSource } from "../../protocol/mods.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { bundledMods } from "../mods/lookup.ts";
import { parseSettings } from "../mods/settings.ts";
import { UsageError } from "../usage-error.ts";

export interface ModChanges {
  /** Each is added, or takes the place of the save's mod with its id. */
  readonly added: readonly ModSource[];
  readonly removed: readonly string[];
  /** As `--set` gives them. */
  readonly set: readonly string[];
}

/** The mods and settings of a save or a record, after these changes. */
export function changeMods(old: ModSet, changes: ModChanges): ModSet {
  const mods = moveMods(old, changes, changes.added.length > 0 ? bundledMods() : []);
  const remaining = Object.entries(old.settings ?? {}).filter(([id]) => !changes.removed.includes(modOf(id)));
  const moved = withoutFormerMods(old, { mods, settings: Object.fromEntries(remaining) });
  // Were both to load, the new one would start afresh, and could never take over.
  for (const [former, successor] of successors(old.mods.map(idOf), manifestsOf(mods))) {
    const users = dependantsOf(former, moved.mods).map((id) => `"${id}"`);
    if (users.length === 0) continue;
    throw new UsageError(
      `"${successor}" takes the place of "${former}", which is needed by ${users.join(" and ")}. Update or remove what needs it.`,
    );
  }
  return { mods: moved.mods, settings: { ...moved.settings, ...parseSettings(changes.set, moved.mods) } };
}

/** Adds a bundled mod only if a new mod depends on it, and the save lacks it or has a version that does not fit. */
function moveMods(save: ModSet, { added, removed }: ModChanges, bundled: readonly ModSource[]): ModSource[] {
  const addedIds = added.map(idOf);
  for (const id of removed) checkRemoval(id, save, addedIds);
  const kept = new Map(save.mods.map((mod) => [idOf(mod), mod]));
  for (const id of [...addedIds, ...removed]) kept.delete(id);

  const fresh = [...added];
  // The loop reaches the mods that it adds.
  for (const mod of fresh) {
    const { dependencies, optionalDependencies } = readManifest(mod).manifest ?? {};
    for (const [id, range] of Object.entries({ ...optionalDependencies, ...dependencies })) {
      const [own, offered] = [kept.get(id), bundled.find((each) => idOf(each) === id)];
      if (offered === undefined || removed.includes(id) || fresh.some((each) => idOf(each) === id)) continue;
      // A missing one is taken even if it does not fit, so that the load can say which version it found.
      if (own ? fits(own, range) || !fits(offered, range) : !needs(mod, id)) continue;
      kept.delete(id);
      fresh.push(offered);
    }
  }

  const mods = [...kept.values(), ...fresh];
  for (const id of removed) {
    const users = dependantsOf(id, mods).map((user) => `"${user}"`);
    if (users.length === 0) continue;
    const them = users.length === 1 ? "that" : "those";
    throw new UsageError(`"${id}" is needed by ${users.join(" and ")}. Keep it, or remove ${them} too.`);
  }
  return mods;
}

function checkRemoval(id: string, save: ModSet, addedIds: readonly string[]): void {
  const ids = save.mods.map(idOf).sort();
  if (!ids.includes(id)) {
    throw new UsageError(`this game has no mod "${id}".${didYouMean(id, ids) || ` Its mods are: ${ids.join(", ")}.`}`);
  }
  if (addedIds.includes(id)) throw new UsageError(`both --mod and --without name "${id}". Leave out one of them.`);
}

function needs(mod: ModSource, id: string): boolean {
  return Object.hasOwn(readManifest(mod).manifest?.dependencies ?? {}, id);
}

function fits(mod: ModSource, range: string): boolean {
  const version = readManifest(mod).manifest?.version;
  return version !== undefined && versionFits(version, range);
}
