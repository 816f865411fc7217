import { Random } from "../grid/random.ts";
import { bareName } from "../protocol/ids.ts";
import { branchAddress, type LevelAddress } from "../protocol/plan.ts";
import type { Content } from "../schema/definition.ts";
import { firstLevel, generatedLevels, lengthOfChain } from "./chain.ts";
import { BRANCH, type Branch, lengthOfBranch } from "./kinds/branch.ts";
import { RECIPE } from "./kinds/recipe.ts";
import type { Vault } from "./kinds/vault.ts";
import { namedMap } from "./recipe-check.ts";
import type { Recipe } from "./recipe-fields.ts";
import { branchCopiedFrom, seedNameOfBranch } from "./seed-names.ts";

/** A level's place in the world: what it is made from, and where its exits lead. */
export interface LevelOutline {
  readonly recipe: Recipe;
  /** The drawn map that stands in for a layout. */
  readonly map: Vault | undefined;
  readonly isFinalMap: boolean;
  readonly name: string;
  /** What difficulty and the depth ranges of vaults go by. A side branch counts on from its entrance. */
  readonly number: number;
  readonly branch: string | undefined;
  readonly back: LevelAddress | undefined;
  readonly onward: LevelAddress | undefined;
  /** The branches that are entered from here. */
  readonly sides: readonly Branch[];
}

/** A branch starts at depth 1, and a recipe's own chain at its `dungeon_level`. */
export function firstAddress(content: Content, kind: LevelAddress["kind"], id: string): LevelAddress {
  const recipe = kind === "recipe" ? content.find(RECIPE, id) : undefined;
  return { kind, id, depth: recipe === undefined ? 1 : firstLevel(recipe) };
}

/** Undefined for a depth that the recipe's chain does not have. */
export function outlineOfRecipe(content: Content, recipe: Recipe, address: LevelAddress): LevelOutline | undefined {
  const index = address.depth - firstLevel(recipe);
  const length = lengthOfChain(content, recipe);
  if (!Number.isInteger(index) || index < 0 || index >= length) return undefined;
  return {
    ...linkOf(content, recipe, index, bareName(recipe.id)),
    number: address.depth,
    branch: branchCopiedFrom(content, recipe),
    back: index > 0 ? { ...address, depth: address.depth - 1 } : undefined,
    onward: index + 1 < length ? { ...address, depth: address.depth + 1 } : undefined,
    sides: [],
  };
}

/** Undefined for a depth that the branch does not have. */
export function outlineOfBranch(
  content: Content,
  seed: string,
  branch: Branch,
  depth: number,
): LevelOutline | undefined {
  const found = locate(content, seed, branch, depth);
  if (found === undefined) return undefined;
  return {
    ...linkOf(content, found.recipe, found.index, branch.fields.name ?? bareName(branch.id)),
    number: found.number,
    branch: branch.id,
    back: depth > 1 ? branchAddress(branch.id, depth - 1) : entranceOf(content, seed, branch),
    onward: depth < lengthOfBranch(content, branch) ? branchAddress(branch.id, depth + 1) : undefined,
    sides: content
      .all(BRANCH)
      .filter((side) => side.fields.entrance?.branch === branch.id && entranceOf(content, seed, side)?.depth === depth),
  };
}

function linkOf(
  content: Content,
  recipe: Recipe,
  index: number,
  usualName: string,
): Pick<LevelOutline, "recipe" | "map" | "isFinalMap" | "name"> {
  const isFinalMap = index === generatedLevels(recipe);
  const map = namedMap(content, recipe, isFinalMap ? "final_map" : "fixed_map");
  return { recipe, map, isFinalMap, name: map?.fields.name ?? recipe.fields.dungeon_name ?? usualName };
}

/** Which level of which recipe's chain lies at a depth of a branch. */
export function locate(
  content: Content,
  seed: string,
  branch: Branch,
  depth: number,
): { recipe: Recipe; index: number; number: number } | undefined {
  if (!Number.isInteger(depth) || depth < 1) return undefined;
  const entrance = entranceOf(content, seed, branch);
  const above = entrance && locate(content, seed, content.get(BRANCH, entrance.id), entrance.depth);
  let number = (above?.number ?? 0) + 1;
  let index = depth - 1;
  for (const id of branch.fields.recipes) {
    const recipe = content.get(RECIPE, id);
    const length = lengthOfChain(content, recipe);
    number = recipe.fields.dungeon_level ?? number;
    if (index < length) return { recipe, index, number: number + index };
    index -= length;
    number += length;
  }
  return undefined;
}

/** The level that holds the way into a branch. It has a stream of its own, so no other mod can move it. */
function entranceOf(content: Content, seed: string, branch: Branch): LevelAddress | undefined {
  const { entrance } = branch.fields;
  if (entrance === undefined) return undefined;
  const last = Math.min(
    Number(entrance.max_depth ?? Infinity),
    lengthOfBranch(content, content.get(BRANCH, entrance.branch)),
  );
  const depth = Random.fromSeed(seed, `entrance of ${seedNameOfBranch(branch)}`).int(
    Math.min(Number(entrance.min_depth), last),
    last,
  );
  return branchAddress(entrance.branch, depth);
}
