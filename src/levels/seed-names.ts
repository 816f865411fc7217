import { readBranchLevel } from "../formats/recipe/seed-name.ts";
import { branchAddress, type LevelAddress, levelKey } from "../protocol/plan.ts";
import type { Content } from "../schema/definition.ts";
import { engineField } from "../schema/namesakes.ts";
import { firstLevel } from "./chain.ts";
import { BRANCH, type Branch } from "./kinds/branch.ts";
import { namedLayout, randomLayouts } from "./recipe-check.ts";
import type { Recipe } from "./recipe-fields.ts";

/** Whether the recipe's layout has a param called `seed_name`. The key is then that param, and seeds nothing. */
export function isSeedNameAParam(content: Content, recipe: Recipe): boolean {
  const named = namedLayout(content, recipe);
  return (named ? [named] : randomLayouts(content)).some(({ fields }) =>
    Object.keys(fields.params).some((name) => name.toLowerCase() === "seed_name"),
  );
}

export function seedNameOfRecipe(content: Content, recipe: Recipe): string {
  const name = engineField(recipe.fields, "seed_name");
  return name === undefined || isSeedNameAParam(content, recipe) ? recipe.id : name;
}

export function seedNameOfBranch({ id, fields }: Branch): string {
  return engineField(fields, "seed_name") ?? id;
}

/** What keys a level's random streams: its `levelKey`, with a seed name in place of the id. */
export function streamKey(content: Content, address: LevelAddress, recipe: Recipe): string {
  if (address.kind === "branch") return levelKey({ ...address, id: seedNameOfBranch(content.get(BRANCH, address.id)) });
  const id = seedNameOfRecipe(content, recipe);
  const first = readBranchLevel(id);
  return levelKey(
    first ? branchAddress(first.branch, first.depth + address.depth - firstLevel(recipe)) : { ...address, id },
  );
}

/** The id of the branch that a recipe was copied out of. Its levels go on getting that branch's vaults and monsters. */
export function branchCopiedFrom(content: Content, recipe: Recipe): string | undefined {
  const name = readBranchLevel(seedNameOfRecipe(content, recipe))?.branch;
  return name === undefined ? undefined : content.all(BRANCH).find((branch) => seedNameOfBranch(branch) === name)?.id;
}
