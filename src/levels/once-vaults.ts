import { Random } from "../grid/random.ts";
import { addTo } from "../protocol/grouping.ts";
import { bareName } from "../protocol/ids.ts";
import { memo } from "../protocol/memo.ts";
import { branchAddress, type LevelAddress } from "../protocol/plan.ts";
import type { Content } from "../schema/definition.ts";
import { engineField } from "../schema/namesakes.ts";
import { firstLevel, generatedLevels } from "./chain.ts";
import type { LevelJob } from "./job.ts";
import { BRANCH, lengthOfBranch } from "./kinds/branch.ts";
import { sizeOf, VAULT, type Vault } from "./kinds/vault.ts";
import { type LevelOutline, outlineOfBranch, outlineOfRecipe } from "./level-outline.ts";
import { askedTags, namedLayout, vaultCount } from "./recipe-check.ts";
import { isNone } from "./recipe-fields.ts";
import { GREATEST_SHARE, suitsLevel } from "./vault-rules.ts";
import { matchesTags, type TagQuery } from "./vault-tags.ts";

/** A level that takes vaults. */
interface Host {
  readonly outline: LevelOutline;
  readonly depth: number;
  readonly fixedSeed: string | undefined;
  readonly query: TagQuery;
  readonly width: number;
  readonly height: number;
}

export function isOnce({ fields }: Vault): boolean {
  return engineField(fields, "once") !== false;
}

/**
 * The once-vaults that the job's level may have, each with its weight there. The seed allots each to one of the levels
 * where it could go, so no level depends on another having been made. Its weight is multiplied by the number of those
 * levels, which makes up for the chances that it loses on the rest.
 */
export function allottedVaults(job: LevelJob): Map<Vault, number> {
  const allotted = new Map<Vault, number>();
  const groups = onceGroups(job.content.all(VAULT));
  const due = [...groups].filter(([, vaults]) => vaults.some((vault) => suitsLevel(vault, job.outline)));
  const hosts = due.length === 0 ? [] : hostsOf(job);
  for (const [name, vaults] of due) {
    const all = vaults.flatMap((vault) => levelsFor(vault, hosts).map((host) => ({ vault, host })));
    // A level that `random_seed` fixes must not change with the game's seed, so it gets only what can go nowhere else.
    const free = all.filter(({ host }) => host.fixedSeed === undefined);
    const places = free.length > 0 ? free : all;
    const seed = places[0]?.host.fixedSeed ?? job.gameSeed;
    const place = Random.fromSeed(seed, name).weighted(places, ({ vault }) => vault.fields.weight);
    if (place?.host.depth !== job.address.depth || place.host.outline.branch !== job.outline.branch) continue;
    const weight = places.reduce((sum, { vault }) => sum + Number(vault.fields.weight), 0);
    allotted.set(place.vault, weight);
  }
  return allotted;
}

/** By the name of the stream that allots them. That leaves the mod out, so that a fork keeps its levels. */
const onceGroups = memo((vaults: readonly Vault[]) => {
  const groups = new Map<string, Vault[]>();
  for (const vault of vaults.filter(isOnce)) {
    const once = engineField(vault.fields, "once");
    let name = once === true ? `once ${bareName(vault.id)}` : `once among ${String(once).toLowerCase()}`;
    while (once === true && groups.has(name)) name += "'";
    addTo(groups, name, vault);
  }
  return groups;
});

/** Those that ask for one of its tags come before those that take any vault. */
function levelsFor(vault: Vault, hosts: readonly Host[]): Host[] {
  const { width, height } = sizeOf(vault);
  const levels = hosts.filter((host) => {
    const fits = (across: number, down: number): boolean => across + 4 <= host.width && down + 4 <= host.height;
    return (
      suitsLevel(vault, host.outline) &&
      width * height <= host.width * host.height * GREATEST_SHARE &&
      (fits(width, height) || (vault.fields.rotate && fits(height, width))) &&
      matchesTags(vault, host.query)
    );
  });
  const asking = levels.filter(({ query }) => query.wanted.length > 0);
  return asking.length > 0 ? asking : levels;
}

/** Those of every branch. A recipe that is opened by itself is no part of a game, and has only its own chain. */
function hostsOf({ content, address, gameSeed, outline: { recipe } }: LevelJob): Host[] {
  const depths = (first: number, length: number): number[] => Array.from({ length }, (_, index) => first + index);
  if (address.kind === "recipe") {
    return depths(firstLevel(recipe), generatedLevels(recipe)).flatMap((depth) =>
      hostOf(content, outlineOfRecipe(content, recipe, { ...address, depth }), { ...address, depth }),
    );
  }
  return content
    .all(BRANCH)
    .flatMap((branch) =>
      depths(1, lengthOfBranch(content, branch)).flatMap((depth) =>
        hostOf(content, outlineOfBranch(content, gameSeed, branch, depth), branchAddress(branch.id, depth)),
      ),
    );
}

function hostOf(content: Content, outline: LevelOutline | undefined, { kind, depth }: LevelAddress): Host | [] {
  if (outline === undefined || outline.map !== undefined || isNone(outline.recipe.fields.wallstyle)) return [];
  const { recipe } = outline;
  const query = askedTags(content, recipe);
  // With `vaults 0`, the tags are for the layout to place.
  if (vaultCount(content, recipe) === 0 && query.wanted.length === 0) return [];
  const layout = namedLayout(content, recipe)?.fields;
  const width = recipe.fields.xsize ?? layout?.xsize ?? Infinity;
  const fixedSeed = kind === "branch" ? recipe.fields.random_seed : undefined;
  return { outline, depth, fixedSeed, query, width, height: recipe.fields.ysize ?? layout?.ysize ?? Infinity };
}
