import { nameOfFile } from "../../formats/mod/mod-paths.ts";
import { parseRecipe } from "../../formats/recipe/recipe.ts";
import type { DataFile } from "./record.ts";

export function readRecipeFile(path: string, text: string): DataFile {
  const { values, params, lines, problems } = parseRecipe(text);
  const fields = { ...Object.fromEntries(values), ...(params.size > 0 && { params: Object.fromEntries(params) }) };
  const fieldLines = [...lines].map(([key, line]): [string, number] => [params.has(key) ? `params.${key}` : key, line]);
  return {
    records: [{ kind: "recipe", name: nameOfFile(path), line: 1, fields, lines: Object.fromEntries(fieldLines) }],
    problems,
  };
}
