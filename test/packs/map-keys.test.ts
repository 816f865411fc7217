import { expect, test } from "vitest";
import { load, tiny } from "../support/mods.ts";

const PRICED = `declare.field("monster", "drops", { type = "map", kind = "item", of = { type = "integer" } })\n`;

test("the keys of a map with a kind become full ids, also in a patch", () => {
  const init = `${PRICED}patch.monster("rat", { drops = { coin = 2, box = 1 } })
    patch.monster("wolf", { drops = { remove = { "box" }, add = { ["tiny:coin"] = 5 } } })`;
  const { fields } = load(tiny(init));
  expect(fields("monster", "tiny:rat")?.["drops"]).toEqual({ "tiny:coin": 2, "tiny:box": 1 });
  expect(fields("monster", "tiny:wolf")?.["drops"]).toEqual({ "tiny:coin": 5 });
});

test("a misspelt key is an error on its line", () => {
  const { problems } = load(tiny(`${PRICED}patch.monster("rat", { drops = {\ncoim = 2 } })`));
  expect(problems).toEqual([
    expect.stringMatching(/^m\/init.lua:3: .*unknown item "coim".*Did you mean "(tiny:)?coin"/),
  ]);
});
