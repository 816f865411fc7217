import { freshKey } from "../../ui/fresh-key.ts";
import { FIRST_PROFILES, type Profile, type Profiles } from "../profiles.ts";

/** Adds the profiles that differ from all of the user's own. `moved` has the mods that have other keys here. */
export function mergeProfiles(
  own: Profiles,
  imported: Profiles,
  moved: ReadonlyMap<string, string>,
): { readonly profiles: Profiles; readonly added: number } {
  const theirs = imported.all.map((each) => ({ ...each, enabled: each.enabled.map((key) => moved.get(key) ?? key) }));
  const missing = theirs.filter((profile) => !own.all.some((mine) => isCopy(mine, profile)));
  if (missing.length === 0) return { profiles: own, added: 0 };
  const isUntouched = JSON.stringify(own) === JSON.stringify(FIRST_PROFILES);
  if (isUntouched) return { profiles: { all: theirs, active: imported.active }, added: missing.length };
  const renamed = missing.map((profile) => ({
    ...profile,
    key: freshKey(),
    name: own.all.some(({ name }) => name === profile.name) ? importedName(profile.name) : profile.name,
  }));
  return { profiles: { ...own, all: [...own.all, ...renamed] }, added: missing.length };
}

export function importedName(name: string): string {
  return `${name} (imported)`;
}

function isCopy(mine: Profile, theirs: Profile): boolean {
  const contents = ({ enabled, settings }: Profile): string => JSON.stringify([enabled, settings]);
  return [theirs.name, importedName(theirs.name)].includes(mine.name) && contents(mine) === contents(theirs);
}
