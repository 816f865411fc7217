import { wordsOf } from "../formats/vault/vault.ts";
import { quoted } from "../formats/recipe/recipe-values.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Content } from "../schema/definition.ts";
import { engineField } from "../schema/namesakes.ts";
import { VAULT, type Vault } from "./kinds/vault.ts";

/** A vault matches if it has any of `wanted`, or that is empty, and none of `barred`. All are in lower case. */
export interface TagQuery {
  readonly wanted: readonly string[];
  readonly barred: readonly string[];
}

/** Reads `crypt, tomb, -flooded`. A `!` bars a tag too. */
export function readTagQuery(given: string | readonly string[] = []): TagQuery {
  const words = [given].flat().flatMap((text) => wordsOf(text.toLowerCase()));
  const bars = (word: string): boolean => /^[-!]./.test(word);
  return { wanted: words.filter((word) => !bars(word)), barred: words.filter(bars).map((word) => word.slice(1)) };
}

export function matchesTags(vault: Vault, { wanted, barred }: TagQuery): boolean {
  if (wanted.length + barred.length === 0) return true;
  const tags = tagsOf(vault);
  return (wanted.length === 0 || tags.some((tag) => wanted.includes(tag))) && !tags.some((tag) => barred.includes(tag));
}

/** A warning for each tag that no vault has. */
export function unknownTags(content: Content, { wanted, barred }: TagQuery): string[] {
  if (wanted.length + barred.length === 0) return [];
  const known = new Set(content.all(VAULT).flatMap(tagsOf));
  return [...wanted, ...barred]
    .filter((tag) => !known.has(tag))
    .map(
      (tag) => `no vault has the tag ${quoted(tag)}.${didYouMean(tag, [...known]) || ' Add it to the "tags" of one.'}`,
    );
}

function tagsOf({ fields }: Vault): string[] {
  return engineField(fields, "tags").map((tag) => tag.toLowerCase());
}
