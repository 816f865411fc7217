import { RECIPE_KEYS } from "../../formats/recipe/recipe-keys.ts";
import type { Kind } from "../../schema/definition.ts";
import { defaulted, optional, t } from "../../schema/types.ts";
import { checkRecipe } from "../recipe-check.ts";
import type { RecipeFields } from "../recipe-fields.ts";

const RANGE = t.record(
  { min: optional(t.number(), "The least that will do."), max: optional(t.number(), "The most that will do.") },
  "GoalRange",
);

export const RECIPE: Kind<RecipeFields> = {
  name: "recipe",
  doc: "A layout, a size and styles, from which a level or a chain of levels is made.",
  example: `define.recipe("warren", { layoutstyle = "cave", xsize = 60, ysize = 30, dungeon_depth = 3 })`,
  entity: false,
  fields: {
    ...RECIPE_KEYS,
    vault_tags: optional(t.union(t.string(), t.list(t.string())), RECIPE_KEYS.vault_tags?.doc ?? ""),
    params: defaulted(t.map(t.any()), {}, "Values for the layout's own params."),
    goals: defaulted(
      t.map(t.union(t.string(), t.number(), RANGE)),
      {},
      `What a level must measure, such as \`{ route_length = "80-140" }\`. It is made again until it does.`,
    ),
  },
  validate: checkRecipe,
};
