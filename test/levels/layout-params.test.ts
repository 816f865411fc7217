import { expect, test } from "vitest";
import { IGNORED_RECIPE_KEYS } from "../../src/formats/recipe/recipe-keys.ts";
import { mod, said, world } from "./world.ts";

/** Its layout fails with the value that it got. */
const withParam = (name: string, schema: string) =>
  world(
    mod("m", {
      "init.lua": `define.layout("tell", {
        params = { ${name} = { ${schema} } },
        generate = function(_, params) error(tostring(params.${name})) end })`,
    }),
  );

test.each([...IGNORED_RECIPE_KEYS, "darkness", "vaults", "difficulty"])("a param named %s gets its value", (name) => {
  const { report, attempt } = withParam(name, 'type = "integer", default = 1');
  expect(report.problems).toEqual([]);
  expect(said(attempt(`layoutstyle tell; ${name} 3`).problems)).toEqual(["3: 3"]);
  expect(said(attempt("layoutstyle tell").problems)).toEqual(["3: 1"]);
});

test("a layout without such a param still ignores Crossfire's key", () => {
  expect(world().level("layoutstyle cave; rotate 1; origin_x").problems).toEqual([]);
});

test.each([
  ["orientation", 'type = "choice", choices = { "wide", "tall" }, default = "wide"'],
  ["Symmetry", 'type = "boolean", default = false'],
  ["darkness", 'type = "integer", min = 0, max = 100, default = 0'],
])("a param that the recipe's own key %s cannot carry is reported at the layout", (name, schema) => {
  const { report } = withParam(name, schema);
  expect(said(report.problems)).toEqual([
    expect.stringMatching(`^2: a recipe file cannot set the param "${name}".*Rename`),
  ]);
  expect(report.failed).toEqual([]);
});
