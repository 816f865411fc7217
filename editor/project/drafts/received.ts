// The drafts that one link made keep their ids, as other ids might give other levels. So that they hide nothing of the
// user's, their keys end in a mark of that link, and they come first only for one another.

interface Keyed {
  readonly key: string;
  readonly name: string;
  readonly readOnly?: boolean;
}

const SEPARATOR = "~";

/** The mark of the link that made a draft. It also reads a library's key for the draft. */
export function linkOf(key: string | undefined): string | undefined {
  return key?.includes(SEPARATOR) ? key.slice(key.lastIndexOf(SEPARATOR) + 1) : undefined;
}

/** A new draft's key, marked as one of a link's if there is a link. */
export function keyInLink(key: string, link: string | undefined): string {
  return link === undefined ? key : key + SEPARATOR + link;
}

/**
 * The mods that can meet a draft's dependencies. For one from a link they are that link's drafts and then, as on the
 * link's page, installed and bundled mods before other drafts.
 */
export function modsSeenFrom<Mod extends Keyed>(key: string | undefined, mods: readonly Mod[]): Mod[] {
  const own = new Set(mods.filter((mod) => linkOf(mod.key) === undefined).map(({ name }) => name));
  const usual = mods.filter((mod) => linkOf(mod.key) === undefined || !own.has(mod.name));
  const link = linkOf(key);
  if (link === undefined) return usual;
  return onePerId([
    ...mods.filter((mod) => linkOf(mod.key) === link),
    ...usual.filter((mod) => mod.readOnly),
    ...usual,
  ]);
}

/** The first mod with each id. */
export function onePerId<Mod extends { readonly name: string }>(mods: readonly Mod[]): Mod[] {
  return mods.filter((mod, index) => mods.findIndex(({ name }) => name === mod.name) === index);
}
