import { expect, test } from "vitest";
import { EVERYTHING, type Query, runQuery } from "../../editor/views/workshop/bestiary/query.ts";
import { load, tiny } from "../support/mods.ts";

const { simulation } = load(
  tiny(`
    define.flag("EVIL", {})
    define.monster("imp", { name = "Éclair Imp", glyph = "I", level = 12, flags = { "EVIL" }, light = 2 })
    define.monster("ogre", { name = "Big Ogre", glyph = "i", level = 9, peaceful = true, light = 10 })`),
);
const { fields } = simulation.declarations().kinds.find(({ name }) => name === "monster")!;
const run = (query: Partial<Query>) => runQuery(simulation.definitions("monster"), fields, { ...EVERYTHING, ...query });

test.each<[Partial<Query>, string]>([
  [{}, "m:ogre m:imp tiny:hero tiny:rat tiny:wolf"],
  [{ search: "ECLAIR" }, "m:imp"],
  [{ search: 'name="big o"' }, "m:ogre"],
  [{ search: "tiny: -rat" }, "tiny:hero tiny:wolf"],
  [{ search: "level > 8 level<=9" }, "m:ogre"],
  [{ search: "level=1 behaviours=bite" }, "tiny:wolf"],
  [{ search: "flags=evil" }, "m:imp"],
  [{ search: "flags>0" }, "m:imp"],
  [{ search: "glyph=i" }, "m:ogre"],
  [{ search: "peaceful=true" }, "m:ogre"],
  [{ flag: "m:EVIL" }, "m:imp"],
  [{ mod: "m", descending: true }, "m:imp m:ogre"],
  [{ sort: "light" }, "m:imp m:ogre tiny:hero tiny:rat tiny:wolf"],
  [{ sort: "light", descending: true }, "m:ogre m:imp tiny:hero tiny:rat tiny:wolf"],
])("%j finds %s", (query, ids) => {
  expect(
    run(query)
      .rows.map(({ id }) => id)
      .join(" "),
  ).toBe(ids);
});

test("a term that cannot be read is explained, and the others still hold", () => {
  expect(run({ search: "levl>3 ogre" })).toMatchObject({
    problem: 'There is no field "levl". Did you mean "level"?',
    rows: [{ id: "m:ogre" }],
  });
  expect(run({ search: "level>high" }).problem).toBe('">" needs a number after it.');
});
