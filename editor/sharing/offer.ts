import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { smallPicture } from "../../src/formats/share/level-picture.ts";
import { LINK_LIMITS, type Share, type SharedLevel, writeShare } from "../../src/formats/share/share.ts";
import type { ModSource, Settings } from "../../src/protocol/mods.ts";
import type { LibraryMod } from "../project/library.ts";
import { availableTo, settingsFor } from "../project/mod-sets.ts";

/** What a view offers to share. */
export interface Offer {
  /** The mods that it is about, the main one first. */
  readonly chosen: readonly ModSource[];
  /** Others that are loaded with them. What any of them depends on need not be listed. */
  readonly others?: readonly ModSource[];
  readonly settings: Settings;
  readonly level?: SharedLevel;
  /** The level's rows, for a picture of it. */
  readonly rows?: readonly string[];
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
  const all = withDependencies([...chosen, ...others], availableTo(chosen, library));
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
function shareOf({ settings, level }: Offer, all: readonly ModSource[], leftOut: readonly ModSource[]): Share {
  return {
    mods: all.filter((mod) => !leftOut.includes(mod)),
    uses: all.filter((mod) => leftOut.includes(mod)).map(idOf),
    settings: settingsFor(all, settings),
    level,
  };
}

/** The code of a link, unless it is too large. It has a picture if that fits, and bundled mods alone cannot draw one. */
export function linkCode(
  offer: Offer,
  { all, bundled }: SortedMods,
  leftOut: readonly ModSource[],
): string | undefined {
  const share = shareOf(offer, all, leftOut);
  const isDrawable = share.mods.length === 0 && all.length === bundled.length;
  const level = offer.level && offer.rows && !isDrawable && { ...offer.level, picture: smallPicture(offer.rows) };
  return (level && writeShare({ ...share, level }, LINK_LIMITS)) || writeShare(share, LINK_LIMITS);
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
