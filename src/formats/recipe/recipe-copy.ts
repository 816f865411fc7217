import type { NameInRecipe, RecipeCopy } from "../../protocol/maps.ts";
import { parseRecipe, setRecipeKey } from "./recipe.ts";

/**
 * The text of a copy that gives the levels of its original. A name is written in full if another mod has it too:
 * one of those that were loaded, or one that `isContested` knows of.
 */
export function textOfCopy(
  text: string,
  { keys, names }: Pick<RecipeCopy, "keys" | "names">,
  isContested: (name: NameInRecipe) => boolean = () => false,
): string {
  const { written } = parseRecipe(text);
  const inFull = names.filter((name) => written.has(name.key) && (name.hasRival || isContested(name)));
  const idsOf = (key: string): string => names.flatMap((name) => (name.key === key ? name.id : [])).join(", ");
  return [...inFull.map(({ key }) => [key, idsOf(key)] as const), ...Object.entries(keys)].reduce(
    (copy, [key, value]) => setRecipeKey(copy, key, value),
    text,
  );
}
