import { charactersChangedBy, charactersMadeBy } from "../../../../src/formats/vault/character-counts.ts";
import type { Variation } from "../../../../src/formats/vault/variation.ts";
import { type LegendEntry, USUAL_LEGEND } from "../../../../src/formats/vault/vault-legend.ts";

/**
 * A character that is always substituted needs no entry. So that the painter can show it and paint with it, it gets
 * one that lists what it can become. A last choice that never comes keeps that apart from every plain entry.
 */
export function withPlaceholders(
  own: Readonly<Record<string, LegendEntry>>,
  variations: readonly Variation[],
): Record<string, LegendEntry> {
  const legend = new Map(Object.entries(own));
  const entryOf = (character: string): LegendEntry | undefined => legend.get(character) ?? USUAL_LEGEND.get(character);
  for (const variation of variations.toReversed()) {
    const results = charactersMadeBy(variation).flatMap((character) => entryOf(character) ?? []);
    const choices = results.flatMap(({ one_of: inner, ...shared }) => inner ?? [shared]).slice(0, 8);
    for (const character of charactersChangedBy(variation))
      if (entryOf(character) === undefined)
        legend.set(character, { one_of: [...choices, { terrain: "floor", weight: 0 }] });
  }
  return Object.fromEntries(legend);
}
