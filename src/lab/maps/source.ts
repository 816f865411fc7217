import { goalKey } from "../../formats/recipe/goal-range.ts";
import { firstLevel, lengthOfChain } from "../../levels/chain.ts";
import { BRANCH, lengthOfBranch } from "../../levels/kinds/branch.ts";
import { RECIPE } from "../../levels/kinds/recipe.ts";
import { textOfRange } from "../../levels/measures/goals.ts";
import { checkRecipe, namedLayout } from "../../levels/recipe-check.ts";
import type { Recipe } from "../../levels/recipe-fields.ts";
import { setRecipeKey } from "../../formats/recipe/recipe.ts";
import { recipeFields } from "../../packs/data/recipes.ts";
import type { MapSource, SourceInfo } from "../../protocol/maps.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import { branchAddress, type LevelAddress } from "../../protocol/plan.ts";
import { hasErrors, inFile, type Problem, problemAt } from "../../protocol/problem.ts";
import type { Scalar } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { type Content, Definition } from "../../schema/definition.ts";
import { engineField } from "../../schema/namesakes.ts";

/** A source that has been read. */
export interface OpenedSource extends SourceInfo {
  /** Of its first level. Absent when `problems` holds an error. */
  readonly address?: LevelAddress;
  readonly recipe?: Recipe;
}

export function openSource(content: Content, source: MapSource): OpenedSource {
  if (source.type === "text") {
    const { recipe, problems } = recipeOfText(content, source.text, source.mod, source.name ?? "recipe");
    return hasErrors(problems)
      ? { problems, layout: namedLayout(content, recipe)?.id }
      : openRecipe(content, recipe, problems);
  }
  const { type, id } = source;
  const recipe = type === "recipe" ? content.find(RECIPE, id) : undefined;
  if (recipe !== undefined) return openRecipe(content, recipe, []);
  const branch = type === "branch" ? content.find(BRANCH, id) : undefined;
  if (branch !== undefined) {
    return { address: branchAddress(id), depths: { first: 1, last: lengthOfBranch(content, branch) }, problems: [] };
  }
  const known = (type === "recipe" ? content.all(RECIPE) : content.all(BRANCH)).map((definition) => definition.id);
  return {
    problems: [problemAt({ mod: "", file: "", line: 1 }, `there is no ${type} "${id}".${didYouMean(id, known)}`)],
  };
}

function openRecipe(content: Content, recipe: Recipe, problems: readonly Problem[]): OpenedSource {
  const first = firstLevel(recipe);
  return {
    address: { kind: "recipe", id: recipe.id, depth: first },
    recipe,
    depths: { first, last: first + lengthOfChain(content, recipe) - 1 },
    seed: recipe.fields.random_seed,
    layout: namedLayout(content, recipe)?.id,
    problems,
  };
}

function recipeOfText(
  content: Content,
  text: string,
  mod: string | undefined,
  name: string,
): { recipe: Recipe; problems: Problem[] } {
  const { fields, lines, problems } = recipeFields(text);
  const origin = { mod: mod ?? content.mods.at(-1)?.id ?? "", file: `levels/${name}.recipe`, line: 1 };
  const setBy = new Map(lines.map(([key, line]) => [key, { ...origin, line }]));
  // Without a seed_name the id keys the streams, so with no mod it must not depend on which are loaded.
  const recipe: Recipe = new Definition(RECIPE.name, `${mod ?? ""}:${name}`, origin, { params: {}, ...fields }, setBy);
  const found = [...inFile(origin.mod, origin.file, problems), ...checkRecipe(recipe, content)];
  return { recipe, problems: found.sort((one, other) => one.line - other.line) };
}

export function textOfRecipe({ fields }: Recipe): string {
  const { params, ...keys } = fields;
  const goals = Object.entries(engineField(fields, "goals") ?? {});
  const lines = Object.fromEntries(goals.map(([name, range]) => [goalKey(name), textOfRange(range)]));
  return Object.entries({ ...keys, vault_tags: engineField(fields, "vault_tags"), ...params, ...lines }).reduce(
    (text, [key, given]) => {
      const value = inOneLine(given);
      return value === undefined ? text : setRecipeKey(text, key, value);
    },
    "",
  );
}

/** Undefined for what only Lua can say, such as a table with keys. */
export function inOneLine(value: unknown): Scalar | undefined {
  if (!Array.isArray(value)) return isScalar(value) ? value : undefined;
  return value.every((item) => isScalar(item) && !/[\s,]/.test(String(item))) ? value.join(", ") : undefined;
}

function isScalar(value: unknown): value is Scalar {
  return typeof value === "string" || isNumeric(value) || typeof value === "boolean";
}
