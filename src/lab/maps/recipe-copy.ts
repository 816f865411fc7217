import { MAP_KEYS } from "../../formats/recipe/recipe-keys.ts";
import { firstLevel, generatedLevels } from "../../levels/chain.ts";
import { BRANCH, lengthOfBranch } from "../../levels/kinds/branch.ts";
import { layoutParams } from "../../levels/layout-params.ts";
import { locate } from "../../levels/level-outline.ts";
import { findNamed } from "../../levels/names.ts";
import { namedLayout, namedMap, NAMING_KEYS } from "../../levels/recipe-check.ts";
import type { Recipe } from "../../levels/recipe-fields.ts";
import { isSeedNameAParam, seedNameOfBranch, seedNameOfRecipe } from "../../levels/seed-names.ts";
import { bareName } from "../../protocol/ids.ts";
import type { NameInRecipe, RecipeCopy } from "../../protocol/maps.ts";
import { branchAddress, type LevelAddress, levelKey } from "../../protocol/plan.ts";
import type { Content } from "../../schema/definition.ts";
import { inOneLine } from "./source.ts";

/** What a copy of the recipe must say to give this level under another id, and where the copy has the level. */
export function recipeCopy(content: Content, recipe: Recipe, seed: string, address: LevelAddress): RecipeCopy {
  const names = namesIn(content, recipe);
  const seeded = (name: string): RecipeCopy["keys"] => (isSeedNameAParam(content, recipe) ? {} : { seed_name: name });
  const branch = address.kind === "branch" ? content.find(BRANCH, address.id) : undefined;
  const found = branch && locate(content, seed, branch, address.depth);
  const luaParams = Object.entries(recipe.fields.params).flatMap(([key, value]) =>
    inOneLine(value) === undefined ? key : [],
  );
  const copy = { name: bareName(recipe.id), names, luaParams, seed, depth: address.depth };
  if (!found) return { ...copy, keys: seeded(seedNameOfRecipe(content, recipe)) };
  const first = found.number - found.index;
  // Where the branch goes on after this recipe, the copy needs one more level, or its last would have no exit.
  const goesOn = address.depth - found.index + generatedLevels(recipe) <= lengthOfBranch(content, branch);
  const count = generatedLevels(recipe) + Number(goesOn && namedMap(content, recipe, "final_map") === undefined);
  const keys = {
    ...seeded(levelKey(branchAddress(seedNameOfBranch(branch), address.depth - found.index))),
    ...(first !== firstLevel(recipe) && { dungeon_level: first }),
    ...((first !== firstLevel(recipe) || count !== generatedLevels(recipe)) && { dungeon_depth: first + count - 1 }),
  };
  return { ...copy, keys, seed: recipe.fields.random_seed ?? seed, depth: found.number };
}

/** The definitions that a recipe's keys and its layout's params name. A param's default counts, and each item of a list. */
export function namesIn(content: Content, recipe: Recipe): NameInRecipe[] {
  const styles = [...NAMING_KEYS].map(([key, kind]) => {
    const name = recipe.fields[key];
    const named = typeof name === "string" ? findNamed(content, kind, name, recipe.originOf(key).mod) : undefined;
    return { key, kind: kind.name, id: named?.id, isParam: false };
  });
  const maps = MAP_KEYS.map((key) => ({ key, kind: "vault", id: namedMap(content, recipe, key)?.id, isParam: false }));
  const layout = namedLayout(content, recipe);
  const values = layout ? layoutParams(content, recipe, layout).params : {};
  const params = Object.entries(layout?.fields.params ?? {}).flatMap(([name, schema]) => {
    const item = schema.type === "list" ? schema.of : schema;
    if (item.type !== "id") return [];
    return [values[name]].flat().map((id) => ({ key: name.toLowerCase(), kind: item.kind, id, isParam: true }));
  });
  return [...styles, ...maps, ...params].flatMap(({ id, ...name }) => {
    if (typeof id !== "string") return [];
    const hasRival = content.mods.some((mod) => {
      const other = `${mod.id}:${bareName(id)}`;
      return other !== id && content.lookUp(name.kind, other) !== undefined;
    });
    return { ...name, id, hasRival };
  });
}
