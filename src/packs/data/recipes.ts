import { parseRecipe } from "../../formats/recipe/recipe.ts";
import type { LineProblem } from "../../protocol/problem.ts";
import type { Values } from "../../schema/types.ts";

/** A recipe file's fields as `define.recipe` would be given them, and the line of each. */
export function recipeFields(text: string): {
  fields: Values;
  lines: (readonly [string, number])[];
  problems: readonly LineProblem[];
} {
  const { values, params, lines, problems } = parseRecipe(text);
  return {
    fields: { ...Object.fromEntries(values), ...(params.size > 0 && { params: Object.fromEntries(params) }) },
    lines: [...lines].map(([key, line]) => [params.has(key) ? `params.${key}` : key, line]),
    problems,
  };
}
