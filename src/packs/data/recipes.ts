import { measureOfKey } from "../../formats/recipe/goal-range.ts";
import { parseRecipe } from "../../formats/recipe/recipe.ts";
import type { LineProblem } from "../../protocol/problem.ts";
import type { Values } from "../../schema/types.ts";

/** A recipe file's fields as `define.recipe` would be given them, and the line of each. */
export function recipeFields(text: string): {
  fields: Values;
  lines: (readonly [string, number])[];
  problems: readonly LineProblem[];
} {
  const { values, params, goals, lines, problems } = parseRecipe(text);
  const fieldOf = (key: string): string => {
    const measure = measureOfKey(key);
    return measure === undefined ? (params.has(key) ? `params.${key}` : key) : `goals.${measure}`;
  };
  return {
    fields: {
      ...Object.fromEntries(values),
      ...(params.size > 0 && { params: Object.fromEntries(params) }),
      ...(goals.size > 0 && { goals: Object.fromEntries(goals) }),
    },
    lines: [...lines].map(([key, line]) => [fieldOf(key), line]),
    problems,
  };
}
