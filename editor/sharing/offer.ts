import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import type { Share, SharedLevel } from "../../src/formats/share/share.ts";
import type { ModSource, Settings } from "../../src/protocol/mods.ts";
import type { LibraryMod } from "../project/library.ts";
import { settingsFor } from "../project/mod-sets.ts";

/** What a view offers to share. */
export interface Offer {
  /** The mods that it is about, the main one first. */
  readonly chosen: readonly ModSource[];
  /** Others that are loaded with them. What any of them depends on need not be listed. */
  readonly others?: readonly ModSource[];
  readonly settings: Settings;
  readonly level?: SharedLevel;
}

/** An offer's mods, by who is likely to have them. */
interface SortedMods {
  readonly all: readonly ModSource[];
  /** Dependencies that the other person may lack. */
  readonly needed: readonly ModSource[];
  /** Mods that come with Tallow. */
  readonly bundled: readonly ModSource[];
}

export function sortOffer({ chosen, others = [] }: Offer, library: readonly LibraryMod[]): SortedMods {
  const available = library.map(({ source }) => source);
  const all = withDependencies([...chosen, ...others], available);
  const bundled = all.filter((mod) => isBundled(mod, library));
  return { all, bundled, needed: all.filter((mod) => !chosen.includes(mod) && !bundled.includes(mod)) };
}

/** Compares files by identity, as the Workshop's copy adds tests. An unedited draft copy has the same files too. */
function isBundled({ files }: ModSource, library: readonly LibraryMod[]): boolean {
  if (library.some(({ origin, source }) => origin === "draft" && source.files === files)) return false;
  return library.some(
    ({ origin, source }) =>
      origin === "bundled" && [...source.files].every(([path, bytes]) => files.get(path) === bytes),
  );
}

/** Carries all the mods but those left out, which it names. */
export function shareOf({ settings, level }: Offer, all: readonly ModSource[], leftOut: readonly ModSource[]): Share {
  return {
    mods: all.filter((mod) => !leftOut.includes(mod)),
    uses: all.filter((mod) => leftOut.includes(mod)).map(idOf),
    settings: settingsFor(all, settings),
    level,
  };
}

/** The mods for a zip. One that was left out still goes in if it has the changed recipe, or if the zip would be empty. */
export function zipOf(
  { chosen, level }: Offer,
  all: readonly ModSource[],
  leftOut: readonly ModSource[],
): readonly ModSource[] {
  const held = all.filter((mod) => !leftOut.includes(mod) || idOf(mod) === level?.trial?.mod);
  return held.length > 0 ? held : chosen;
}
