import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Content, Definition, Kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t, type ValuesOf } from "../../schema/types.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import { lengthOfChain } from "../chain.ts";
import { RECIPE } from "./recipe.ts";

const depth = t.integer({ min: 1 });

const FIELDS = {
  name: optional(t.string(), "What the player calls its levels, unless a recipe has a dungeon_name."),
  recipes: required(t.list(t.id("recipe")), "Its levels, in order. Each recipe gives its whole chain."),
  entrance: optional(
    t.record(
      {
        branch: required(t.id("branch"), "The branch that leads here."),
        min_depth: defaulted(depth, 1, "The first of its levels that may hold the way in."),
        max_depth: optional(depth, "The last of its levels that may hold the way in. Unset: its last."),
        terrain: optional(
          t.id("terrain"),
          "What the way in looks like, and so where it is on a level that draws this. Unset: that level's other exits.",
        ),
      },
      "Entrance",
    ),
    "Where a side exit leads into this branch.",
  ),
  seed_name: optional(
    t.string(),
    "Seeds its levels in place of its id, so that they outlast a rename. It is not inherited.",
  ),
};

export type Branch = Definition<ValuesOf<typeof FIELDS>>;

export const BRANCH: Kind<ValuesOf<typeof FIELDS>> = {
  name: "branch",
  doc: "A run of levels, which may be entered from another branch.",
  example: `define.branch("mine", { recipes = { "mine" }, entrance = { branch = "base:fortress", min_depth = 2, max_depth = 3 } })`,
  entity: false,
  fields: FIELDS,
  validate: (branch, content) => [...checkRecipes(branch), ...checkEntrance(branch, content)],
};

export function lengthOfBranch(content: Content, branch: Branch): number {
  return branch.fields.recipes.reduce((sum, id) => sum + lengthOfChain(content, content.get(RECIPE, id)), 0);
}

function checkRecipes(branch: Branch): Problem[] {
  if (branch.fields.recipes.length > 0) return [];
  return [problemAt(branch.originOf("recipes"), `branch "${branch.id}" has no levels. Give it a recipe.`)];
}

function checkEntrance(branch: Branch, content: Content): Problem[] {
  const { entrance } = branch.fields;
  if (entrance === undefined) return [];
  const origin = branch.originOf("entrance");
  const what = `the entrance of branch "${branch.id}"`;

  const path = [branch.id];
  let next: string | undefined = entrance.branch;
  while (next !== undefined) {
    if (next === branch.id) return [problemAt(origin, `${what} leads in a circle: ${[...path, next].join(" → ")}.`)];
    if (path.includes(next)) break;
    path.push(next);
    next = content.get(BRANCH, next).fields.entrance?.branch;
  }
  if (entrance.min_depth > (entrance.max_depth ?? Infinity)) {
    return [problemAt(origin, `${what} has a min_depth above its max_depth. Swap them.`)];
  }
  if (entrance.terrain !== undefined && content.get(TERRAIN, entrance.terrain).fields.solid) {
    return [problemAt(origin, `${what} is "${entrance.terrain}", which is solid. Use a terrain that can be stood on.`)];
  }
  const length = lengthOfBranch(content, content.get(BRANCH, entrance.branch));
  if (entrance.min_depth <= length) return [];
  const message = `${what} is below the ${length} levels of "${entrance.branch}", so it is put on the last.`;
  return [problemAt(origin, message, "warning")];
}
