import type { Content } from "../schema/definition.ts";
import { namedMap } from "./recipe-check.ts";
import type { Recipe } from "./recipe-fields.ts";

/** The number of a recipe's first level. */
export function firstLevel(recipe: Recipe): number {
  return recipe.fields.dungeon_level ?? 1;
}

/** How many levels a recipe makes before its final map. */
export function generatedLevels(recipe: Recipe): number {
  return Math.max(1, (recipe.fields.dungeon_depth ?? 0) - firstLevel(recipe) + 1);
}

/** How many levels a recipe gives, with its final map. */
export function lengthOfChain(content: Content, recipe: Recipe): number {
  return generatedLevels(recipe) + (namedMap(content, recipe, "final_map") === undefined ? 0 : 1);
}
