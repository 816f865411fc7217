import { acceptsNone, MAP_KEYS, NAMED_KINDS } from "../formats/recipe/recipe-keys.ts";
import { quoted } from "../formats/recipe/recipe-values.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Content, Kind } from "../schema/definition.ts";
import { engineField } from "../schema/namesakes.ts";
import { LAYOUT, type Layout } from "./kinds/layout.ts";
import { STYLE_KINDS, TREASURE_STYLE } from "./kinds/styles.ts";
import { drawsMark, VAULT, type Vault } from "./kinds/vault.ts";
import { layoutParams, unknownKeys } from "./layout-params.ts";
import { goalsOf } from "./measures/goals.ts";
import { findNamed, namesOf } from "./names.ts";
import { isNone, type Recipe } from "./recipe-fields.ts";
import { readTagQuery, type TagQuery, unknownTags } from "./vault-tags.ts";

const KINDS = [LAYOUT, ...STYLE_KINDS];

/** The keys whose value names a definition, and its kind. */
export const NAMING_KEYS: ReadonlyMap<string, Kind<unknown>> = new Map(
  [...NAMED_KINDS].flatMap(([key, name]) => KINDS.filter((kind) => kind.name === name).map((kind) => [key, kind])),
);

/** Everything about a recipe that depends on what else is loaded. */
export function checkRecipe(recipe: Recipe, content: Content): Problem[] {
  const named = namedLayout(content, recipe);
  const layouts = named === undefined ? randomLayouts(content) : [named];
  return [
    ...unknownNames(recipe, content),
    ...unknownKeys(recipe, layouts),
    ...(named === undefined ? [] : layoutParams(content, recipe, named).problems),
    ...checkMaps(recipe, content),
    ...goalsOf(content, recipe).problems,
    ...unknownTags(content, askedTags(content, recipe)).map((message) =>
      problemAt(recipe.originOf("vault_tags"), message, "warning"),
    ),
  ];
}

export function namedLayout(content: Content, recipe: Recipe): Layout | undefined {
  const name = recipe.fields.layoutstyle;
  return name === undefined ? undefined : findNamed(content, LAYOUT, name, recipe.originOf("layoutstyle").mod);
}

export function randomLayouts(content: Content): Layout[] {
  return content.all(LAYOUT).filter((layout) => layout.fields.random_pick);
}

/** A layout with a param called `vault_tags` has that key to itself. */
export function askedTags(content: Content, recipe: Recipe): TagQuery {
  const given = engineField(recipe.fields, "vault_tags");
  if (given === undefined) return readTagQuery();
  const named = namedLayout(content, recipe);
  const params = (named ? [named] : randomLayouts(content)).flatMap(({ fields }) => Object.keys(fields.params));
  return readTagQuery(params.some((name) => name.toLowerCase() === "vault_tags") ? [] : given);
}

/** How many vaults to try to fit in. */
export function vaultCount(content: Content, recipe: Recipe): number {
  return recipe.fields.vaults ?? Math.min(1, askedTags(content, recipe).wanted.length);
}

/** A drawn map is found by its id, or by the last part of its path. */
export function namedMap(content: Content, recipe: Recipe, key: "final_map" | "fixed_map"): Vault | undefined {
  const path = recipe.fields[key];
  if (path === undefined) return undefined;
  const { mod } = recipe.originOf(key);
  return findNamed(content, VAULT, path, mod) ?? findNamed(content, VAULT, lastPart(path), mod);
}

function lastPart(path: string): string {
  return (path.split(/[\\/]/).findLast((part) => part !== "") ?? "").replace(/\.vault$/i, "");
}

function unknownNames(recipe: Recipe, content: Content): Problem[] {
  return [...NAMING_KEYS].flatMap(([key, kind]) => {
    const name = recipe.fields[key];
    const origin = recipe.originOf(key);
    if (typeof name !== "string" || (isNone(name) && acceptsNone(key))) return [];
    if (findNamed(content, kind, name, origin.mod) !== undefined) return [];
    const instead = kind === TREASURE_STYLE ? "the game's own" : "a random one";
    const hint = didYouMean(name, [...namesOf(content, kind), ...(acceptsNone(key) ? ["none"] : [])]);
    return problemAt(origin, `unknown ${key} ${quoted(name)}, so ${instead} is used.${hint}`, "warning");
  });
}

function checkMaps(recipe: Recipe, content: Content): Problem[] {
  const problems = MAP_KEYS.flatMap((key) => {
    const path = recipe.fields[key];
    if (path === undefined || namedMap(content, recipe, key) !== undefined) return [];
    const name = lastPart(path);
    const outcome = key === "final_map" ? "the chain ends without it" : "the layout draws the level";
    const hint = didYouMean(name, namesOf(content, VAULT)) || ` Draw it in vaults/${name}.vault.`;
    return problemAt(recipe.originOf(key), `there is no drawn map ${quoted(name)}, so ${outcome}.${hint}`, "warning");
  });
  const final = namedMap(content, recipe, "final_map");
  if (final !== undefined && recipe.fields.exit_on_final_map === false && !drawsMark(final, "entry")) {
    const message = `final map "${final.id}" has no way back. Draw a < on it, or take out exit_on_final_map.`;
    problems.push(problemAt(recipe.originOf("exit_on_final_map"), message, "warning"));
  }
  return problems;
}
