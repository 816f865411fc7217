import { parseLua } from "../lua/lua-parser.ts";
import { calleeOf, textOfLiteral } from "../lua/lua-tree.ts";
import { fileRole, nameOfFile } from "../mod/mod-paths.ts";
import { parseRecipe, setRecipeKey } from "./recipe.ts";

/** What a recipe file outside any mod is called inside. It is fixed, so that renaming the file changes no level. */
export const LOOSE_NAME = "command-line";
export const LOOSE_ID = `:${LOOSE_NAME}`;

/** The name that seeds the levels of a recipe with this text and this id. */
export function seedNameIn(text: string, id: string): string {
  return String(parseRecipe(text).values.get("seed_name") ?? id);
}

/** The text of a recipe that gives, under any id, the levels that it gives under this one. */
export function withSeedName(text: string, id: string): string {
  return parseRecipe(text).values.has("seed_name") ? text : setRecipeKey(text, "seed_name", id);
}

/** The id of the recipe in a mod's file, if it holds one. */
export function recipeIdAt(mod: string, path: string): string | undefined {
  return fileRole(path) === "recipe" ? `${mod}:${nameOfFile(path)}` : undefined;
}

/** The text of a new file of a mod, with a seed name if it is a recipe. */
export function newFileText(mod: string, path: string, text: string): string {
  const id = recipeIdAt(mod, path);
  return id === undefined ? text : withSeedName(text, id);
}

/** Lua in which each recipe and branch that is written out with its name has a seed name, from its id in `mod`. */
export function luaWithSeedNames(lua: string, mod: string): string {
  if (!/\bdefine\.(recipe|branch)\b/.test(lua)) return lua;
  const { nodes, error } = parseLua(lua);
  const additions = nodes.flatMap((node) => {
    if (error || node.type !== "call" || !/^define\.(recipe|branch)$/.test(calleeOf(node))) return [];
    const [name, table] = [textOfLiteral(node.args[0]), node.args[1]];
    if (name === undefined || !/^[\w.-]+$/.test(name) || table?.type !== "table") return [];
    if (table.fields.some((field) => (field.name?.text ?? textOfLiteral(field.key)) === "seed_name")) return [];
    const at = table.start + 1;
    const gap = /^\s*/.exec(lua.slice(at, table.end))?.[0] ?? "";
    return { at, text: `${gap}seed_name = "${mod}:${name}",` };
  });
  return additions
    .toSorted((one, other) => other.at - one.at)
    .reduce((source, { at, text }) => source.slice(0, at) + text + source.slice(at), lua);
}

/** A seed name such as `base:fortress/3` says that the recipe's first level is that level of that branch. */
export function readBranchLevel(seedName: string): { readonly branch: string; readonly depth: number } | undefined {
  const [, branch, depth] = /^(.+)\/(\d{1,6})$/.exec(seedName) ?? [];
  return branch === undefined ? undefined : { branch, depth: Number(depth) };
}
