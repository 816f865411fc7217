import compareVersions from "semver/functions/compare.js";
import { fileRole, isMediaPath } from "../../src/formats/mod/mod-paths.ts";
import { idOf, readManifest } from "../../src/formats/mod/mod-source.ts";
import { dependantsOf, manifestsOf, successors, withoutFormerMods } from "../../src/formats/mod/succession.ts";
import type { SharedLevel } from "../../src/formats/share/share.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { uniqueBy } from "../../src/protocol/grouping.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import type { LibraryMod } from "./library.ts";
import { isSameModSet } from "../../src/formats/save/mod-listing.ts";
import { modSetFor, settingsFor } from "./mod-sets.ts";

/** A mod with a file of this name was changed for one game alone, so the library's is no newer version of it. */
const TRIAL_NOTE = "TRIAL.txt";

/** The mods, with a recipe on trial put in its mod. */
export function withTrial(mods: readonly ModSource[], trial: SharedLevel["trial"]): ModSource[] {
  return mods.map((mod) => {
    if (idOf(mod) !== trial?.mod) return mod;
    const files = new Map(mod.files)
      .set(trial.path, encodeText(trial.text))
      .set(TRIAL_NOTE, encodeText(`This copy has ${trial.path} as it stood in the Maps view.\n`));
    return { name: mod.name, files };
  });
}

/**
 * A game's own mods, each replaced by the library's if that has a later version, the same one since edited, or the
 * mod under a new id.
 */
export function withNewestMods(game: ModSet, library: readonly LibraryMod[]): ModSet {
  const { mods, settings = {} } = game;
  const newest = mods.map((own) => {
    if (own.files.has(TRIAL_NOTE)) return own;
    const id = idOf(own);
    const offers = library.filter((mod) => mod.id === id && mod.manifest).map(({ source }) => source);
    const best = offers.toSorted((a, b) => compareVersions(versionOf(b), versionOf(a)))[0];
    const order = best ? compareVersions(versionOf(best), versionOf(own)) : -1;
    const isEdited = order === 0 && !offers.some((offer) => playsAlike(offer, own));
    return best && (order > 0 || isEdited) ? best : own;
  });
  const moved = withoutFormerMods(game, { mods: [...newest, ...renamedIn(library, newest)], settings });
  return modSetFor(moved.mods, moved.settings, library);
}

/** The set that a game has once it is moved to a profile's. */
export function withProfileMods(game: ModSet, profile: ModSet): ModSet {
  const { mods: offered, settings } = withoutFormerMods(game, profile);
  // A profile may still have a mod under the id that this game has left behind.
  const own = new Set(game.mods.map(idOf));
  const replaced = manifestsOf(offered).flatMap(({ id, formerly = [] }) => (own.has(id) ? formerly : []));
  const isStale = (id: string): boolean =>
    replaced.includes(id) && !own.has(id) && dependantsOf(id, offered).length === 0;
  const mods = offered.filter((mod) => !isStale(idOf(mod)));
  return { mods, settings: settingsFor(mods, settings) };
}

/** The library's mods that can take the place of some of these. None is offered for a bundled mod, whose id stands. */
function renamedIn(library: readonly LibraryMod[], mods: readonly ModSource[]): ModSource[] {
  const sources = library.map(({ source }) => source).toSorted((a, b) => compareVersions(versionOf(a), versionOf(b)));
  const newest = uniqueBy(sources, idOf);
  const pairs = [...successors(mods.map(idOf), manifestsOf(newest))];
  const staying = mods.filter((mod) => !pairs.some(([former]) => former === idOf(mod)));
  const offered = newest.filter((mod) => pairs.some(([, successor]) => successor === idOf(mod)));
  const isReplaceable = (former: string): boolean =>
    dependantsOf(former, [...staying, ...offered]).length === 0 &&
    !library.some(({ id, origin }) => id === former && origin === "bundled");
  return offered.filter((mod) => pairs.some(([former, id]) => id === idOf(mod) && isReplaceable(former)));
}

/** What a move from one set to another would change, a line for each. */
export function differences(from: ModSet, to: ModSet): string[] {
  const byId = ({ mods }: ModSet): Map<string, ModSource> => new Map(mods.map((mod) => [idOf(mod), mod]));
  const [before, after] = [byId(from), byId(to)];
  const renamed = [...successors([...before.keys()], manifestsOf(to.mods))].filter(([former]) => !after.has(former));
  const successorOf = new Map(renamed);
  const lines: string[] = [];
  for (const [id, mod] of after) {
    const old = before.get(id);
    const [former] = renamed.find(([, successor]) => successor === id) ?? [];
    if (former) lines.push(`${id} ${versionOf(mod)} takes the place of ${former}, with all that it saved`);
    else if (!old) lines.push(`${id} ${versionOf(mod)} is added`);
    else if (versionOf(old) !== versionOf(mod)) lines.push(`${id} goes from ${versionOf(old)} to ${versionOf(mod)}`);
    else if (!playsAlike(old, mod)) lines.push(`${id} ${versionOf(mod)} has been edited`);
  }
  for (const id of before.keys())
    if (!after.has(id) && !successorOf.has(id)) lines.push(`${id} is removed, and its things become inert`);
  const kept = withoutFormerMods(from, { mods: to.mods, settings: from.settings }).settings;
  for (const id of Object.keys({ ...kept, ...to.settings })) {
    const value = to.settings?.[id];
    if (value !== kept[id]) lines.push(`${id} is set to ${value ?? "its default"}`);
  }
  return lines;
}

function versionOf(mod: ModSource): string {
  return readManifest(mod).manifest?.version ?? "0.0.0";
}

/** Tests and notes are ignored: a save from the command line carries them, and the app's bundled mods do not. */
export function playsAlike(a: ModSource, b: ModSource): boolean {
  const isPlayed = (path: string): boolean => !["test", "other"].includes(fileRole(path)) || isMediaPath(path);
  const played = ({ files }: ModSource): ModSet => ({
    mods: [{ name: "", files: new Map([...files].filter(([path]) => isPlayed(path))) }],
  });
  return isSameModSet(played(a), played(b));
}
