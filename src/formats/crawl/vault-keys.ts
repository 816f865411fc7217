import type { VaultData } from "../vault/vault.ts";
import { depthsOf } from "./depths.ts";
import type { Directive } from "./des-file.ts";
import type { Translation } from "./meanings.ts";
import { DEFAULT_WEIGHT } from "./weights.ts";

export const KEY_WORDS: ReadonlySet<string> = new Set(["DESC", "TAGS", "DEPTH", "PLACE", "ORIENT", "WEIGHT"]);

/** Tags that become keys, or that say what holds for every vault here. */
const UNDERSTOOD =
  /^(?:no_(?:rotate|[hv]mirror|(?:monster|item|trap)_gen|(?:pool|wall)_fixup)|allow_dup|uniq(?:_.*)?)$/;

export function textsOf(directives: readonly Directive[], word: string): string[] {
  return directives.filter((directive) => directive.word === word).map(({ text }) => text);
}

export function tagsIn(directives: readonly Directive[]): string[] {
  const words = textsOf(directives, "TAGS").flatMap((text) => text.toLowerCase().split(/[\s,]+/));
  return [...new Set(words.filter((word) => /^\w[\w.-]{0,99}$/.test(word)))];
}

/** When and how a vault is placed. `ownTag` is on every vault of the mod. */
export function keysOf(
  directives: readonly Directive[],
  defaultDepth: string,
  ownTag: string,
  { names, lacks, isWholeMap }: Translation,
): Omit<VaultData, "legend" | "rows"> {
  const all = tagsIn(directives);
  const has = (tag: string): boolean => all.includes(tag);
  const kept = all.filter((tag) => !UNDERSTOOD.test(tag));
  for (const tag of kept) lacks("tag", tag);
  const tags = [...new Set([ownTag, ...kept])];
  const name = textsOf(directives, "DESC").at(-1);
  if (isWholeMap) return { ...(name && { name }), weight: 0, tags };

  const places = [...textsOf(directives, "DEPTH"), ...textsOf(directives, "PLACE")];
  const depths = places.length > 0 ? places.join() : has("arrival") ? "1" : defaultDepth;
  const weight = weightOf(directives);
  const once = all.find((tag) => tag.startsWith("uniq_")) ?? (has("uniq") || !has("allow_dup"));
  // Mirroring left to right and turning twice mirrors top to bottom.
  const isUnmirrored = has("no_hmirror") || (has("no_vmirror") && !has("no_rotate"));
  return {
    ...(weight !== 1 && { weight }),
    ...depthsOf(depths, names.deepest ?? Infinity, (place) => lacks("place", place)),
    tags,
    ...(once !== false && { once }),
    ...(has("no_rotate") && { rotate: false }),
    ...(isUnmirrored && { mirror: false }),
  };
}

/** Of `100 (D:2-4), 20`, the weight that holds everywhere else; or if that is 0, the greatest. */
function weightOf(directives: readonly Directive[]): number {
  const entries = textsOf(directives, "WEIGHT").flatMap((text) => [...text.matchAll(/(\d{1,9})\s*(\([^()]*\))?/g)]);
  const usual = Number(entries.findLast(([, , places]) => places === undefined)?.[1] ?? DEFAULT_WEIGHT);
  const greatest = entries.reduce((most, [, weight, places]) => Math.max(most, places ? Number(weight) : 0), 0);
  // A vault with a CHANCE comes by that, whatever its weight.
  const byChance = textsOf(directives, "CHANCE").length > 0 ? DEFAULT_WEIGHT : 0;
  return (usual || greatest || byChance) / DEFAULT_WEIGHT;
}
