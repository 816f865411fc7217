import { parseRecipe } from "../../formats/recipe.ts";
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

/** The file's name without its extension, with `_` for what an id cannot hold, such as a space. */
export function nameOfFile(path: string): string {
  const name = path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, "");
  return name.replaceAll(/[^\w.-]+/g, "_") || "_";
}
