import { LARGEST_SIDE, RECIPE_KEYS, SMALLEST_SIDE } from "../../formats/recipe/recipe-keys.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Schema } from "../../protocol/schema.ts";
import { type DefinitionOf, kind } from "../../schema/definition.ts";
import { own } from "../../schema/given.ts";
import { expectation } from "../../schema/mismatch.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";

const side = t.integer({ min: SMALLEST_SIDE, max: LARGEST_SIDE });

export const LAYOUT = kind({
  name: "layout",
  doc: "Draws the walls, floors and doors of a level.",
  example: `define.layout("hall", { generate = function(grid, params, rng) grid:fill("floor") end })`,
  fields: {
    description: optional(t.string(), "One line on the kind of place that it makes."),
    params: defaulted(t.map(t.schema()), {}, "Its knobs. Each becomes a key of a recipe, and a slider or a menu."),
    xsize: optional(side, "The width of the level when the recipe gives none."),
    ysize: optional(side, "The height of the level when the recipe gives none."),
    symmetry: defaulted(
      t.integer({ min: 0, max: 4 }),
      1,
      "When the recipe gives none: 0 picks one, 1 none, 2 left-right, 3 top-bottom, 4 both.",
    ),
    min_size: defaulted(
      t.integer({ min: 3, max: LARGEST_SIDE }),
      SMALLEST_SIDE,
      "The shortest side that it can draw on. To leave it that much, expand2x and then symmetry are dropped.",
    ),
    random_pick: defaulted(t.boolean(), false, "A recipe that names no layout may get this one."),
    generate: required(
      t.hook({ grid: t.handle("Grid"), params: t.table(), rng: t.handle("Rng") }),
      "Draws on the grid, which starts as solid wall.",
    ),
  },
  validate: (layout) =>
    Object.entries(layout.fields.params).flatMap(([name, param]): Problem | [] => {
      const key = own(RECIPE_KEYS, name.toLowerCase());
      if (key === undefined || canShare(key, param)) return [];
      const message = `a recipe file cannot set the param "${name}" of layout "${layout.id}": recipes have a key of that name, which must be ${expectation(key)}. Rename the param.`;
      // Lua can still set it, so the layout loads.
      return problemAt(layout.originOf("params"), message, "warning");
    }),
});

/** A param with the name of a recipe's key is given that key's value, so the key must take all that the param does. */
function canShare(key: Schema, param: Schema): boolean {
  if (key.type !== "integer" && key.type !== "number") return key.type === "string" || key.type === param.type;
  if (param.type !== "integer" && !(param.type === "number" && key.type === "number")) return false;
  const { min = -Infinity, max = Infinity } = key;
  return (param.min ?? min) >= min && (param.max ?? max) <= max;
}

export type Layout = DefinitionOf<typeof LAYOUT>;
