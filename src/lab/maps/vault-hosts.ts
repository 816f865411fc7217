import { idOf } from "../../formats/mod/mod-source.ts";
import { decodeText } from "../../formats/text/text.ts";
import type { Size } from "../../grid/geometry.ts";
import { firstLevel, generatedLevels } from "../../levels/chain.ts";
import { LARGEST_RANDOM_SIDE } from "../../levels/geometry/shape.ts";
import { BRANCH, lengthOfBranch } from "../../levels/kinds/branch.ts";
import { RECIPE } from "../../levels/kinds/recipe.ts";
import { sizeOf, type Vault } from "../../levels/kinds/vault.ts";
import { type LevelOutline, outlineOfBranch, outlineOfRecipe } from "../../levels/level-outline.ts";
import { askedTags, namedLayout, vaultCount } from "../../levels/recipe-check.ts";
import { isNone, type Recipe } from "../../levels/recipe-fields.ts";
import { GREATEST_SHARE } from "../../levels/vault-rules.ts";
import { matchesTags } from "../../levels/vault-tags.ts";
import { memo } from "../../protocol/memo.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { branchAddress, type LevelAddress } from "../../protocol/plan.ts";
import type { Content } from "../../schema/definition.ts";

/** The numbers of a side branch's levels depend on where the seed puts its entrance. */
const SEEDS = Array.from({ length: 12 }, (_, index) => String(index + 1));
const MOST_LEVELS_OF_A_BRANCH = 200;
/** A vault keeps a ring of cells around it, inside the level's border. */
const MARGIN = 4;

/** A level that a vault might go into. */
export interface Host {
  readonly address: LevelAddress;
  readonly outline: LevelOutline;
}

/** The levels of the loaded mods that can have a vault. If there are none, `obstacle` is the rule that left none. */
export function hostsOf(
  content: Content,
  mods: readonly ModSource[],
  vault: Vault,
): { hosts: Host[]; obstacle?: string } {
  const { min_depth: least, max_depth: most = Infinity, branches } = vault.fields;
  const isPlacing = placingLayouts(content, mods);
  const taking = levelsOf(content, Number(least)).filter(
    ({ outline: { map, recipe } }) =>
      map === undefined && (isPlacing(recipe) || (vaultCount(content, recipe) > 0 && !isNone(recipe.fields.wallstyle))),
  );
  if (taking.length === 0) return none('No recipe asks for vaults. Add a line such as "vaults 2" to one.');

  const tagged = taking.filter(
    ({ outline: { recipe } }) => isPlacing(recipe) || matchesTags(vault, askedTags(content, recipe)),
  );
  if (tagged.length === 0) return none("No recipe's vault_tags let it in. Change its tags, or theirs.");

  const inBranches = tagged.filter(({ outline }) => branches.length === 0 || branches.includes(outline.branch ?? ""));
  if (inBranches.length === 0)
    return none(`No level of ${branches.join(" or ")} asks for vaults. Change its branches, or their recipes.`);

  const atDepth = inBranches.filter(({ outline }) => outline.number >= least && outline.number <= most);
  if (atDepth.length === 0) {
    const numbers = inBranches.map(({ outline }) => outline.number).toSorted((a, b) => a - b);
    const [above, below] = [numbers.findLast((number) => number < least), numbers.find((number) => number > most)];
    const nearest = [above, below].filter((number) => number !== undefined).join(" or ");
    const where = branches.length === 0 ? "" : " in its branches";
    return none(`No level${where} at its depth asks for vaults. The nearest that does is level ${nearest}.`);
  }

  const size = sizeOf(vault);
  const hosts = atDepth.filter(({ outline }) => fits(size, vault.fields.rotate, sizeOfLevel(content, outline)));
  if (hosts.length > 0) return { hosts };
  const { width, height } = atDepth
    .map(({ outline }) => sizeOfLevel(content, outline))
    .reduce((one, other) => (other.width * other.height > one.width * one.height ? other : one));
  const room = `${width - MARGIN}×${height - MARGIN}, and ${Math.floor(width * height * GREATEST_SHARE)} cells in all`;
  return none(`At ${size.width}×${size.height} it is too large. The largest level for it has room for ${room}.`);
}

function none(obstacle: string): { hosts: Host[]; obstacle: string } {
  return { hosts: [], obstacle };
}

/** Tells whether a recipe's layout asks for vaults itself. What Lua will do cannot be known, so that goes by its text. */
function placingLayouts(content: Content, mods: readonly ModSource[]): (recipe: Recipe) => boolean {
  return memo((recipe: Recipe) => {
    const origin = namedLayout(content, recipe)?.fields.generate.origin;
    const bytes = origin && mods.find((mod) => idOf(mod) === origin.mod)?.files.get(origin.file);
    return bytes !== undefined && /:vault\b/.test(decodeText(bytes));
  });
}

/** Of each recipe's own chain, the level that is nearest to `wanted`. Then every level of every branch. */
function levelsOf(content: Content, wanted: number): Host[] {
  const ofRecipes = content.all(RECIPE).flatMap((recipe) => {
    const first = firstLevel(recipe);
    const depth = Math.min(Math.max(wanted, first), first + generatedLevels(recipe) - 1);
    const address: LevelAddress = { kind: "recipe", id: recipe.id, depth };
    const outline = outlineOfRecipe(content, recipe, address);
    return outline ? { address, outline } : [];
  });
  const ofBranches = content.all(BRANCH).flatMap((branch) => {
    const length = Math.min(lengthOfBranch(content, branch), MOST_LEVELS_OF_A_BRANCH);
    return (branch.fields.entrance ? SEEDS : SEEDS.slice(0, 1)).flatMap((seed) =>
      Array.from({ length }, (_, index) => branchAddress(branch.id, index + 1)).flatMap((address) => {
        const outline = outlineOfBranch(content, seed, branch, address.depth);
        return outline ? { address, outline } : [];
      }),
    );
  });
  return [...ofRecipes, ...ofBranches];
}

/** The largest that it can come out. */
function sizeOfLevel(content: Content, { recipe }: LevelOutline): Size {
  const layout = namedLayout(content, recipe)?.fields;
  const random = Math.max(LARGEST_RANDOM_SIDE, layout?.min_size ?? 0);
  return {
    width: recipe.fields.xsize ?? layout?.xsize ?? random,
    height: recipe.fields.ysize ?? layout?.ysize ?? random,
  };
}

function fits({ width, height }: Size, mayTurn: boolean, level: Size): boolean {
  const isInside = (across: number, down: number): boolean =>
    across + MARGIN <= level.width && down + MARGIN <= level.height;
  const isSmall = width * height <= level.width * level.height * GREATEST_SHARE;
  return isSmall && (isInside(width, height) || (mayTurn && isInside(height, width)));
}
