import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { textOfCopy } from "../../src/formats/recipe/recipe-copy.ts";
import {
  LOOSE_ID,
  LOOSE_NAME,
  luaWithSeedNames,
  seedNameIn,
  withSeedName,
} from "../../src/formats/recipe/seed-name.ts";
import type { MapSource } from "../../src/protocol/maps.ts";
import { mod, seeds, world } from "./world.ts";

const ROGUE = "layoutstyle rogue\nxsize 50\nysize 30\n";
const base = world();

function mapOf({ lab }: typeof base, source: MapSource, seed = "1", depth?: number) {
  const { map, problems } = lab.generate({ source, seed, depth });
  if (!map) throw new Error(JSON.stringify(problems));
  return map;
}
const recipe = (id: string): MapSource => ({ type: "recipe", id });

test.each<[string, MapSource, string, number?]>([
  ["dc874427e5d2", recipe("base:caverns"), "4242"],
  ["404b2f959ffe", recipe("base:crypt"), "7"],
  ["b3976e1857d5", { type: "branch", id: "base:fortress" }, "9", 2],
  ["387e561f07ad", { type: "branch", id: "base:grove" }, "9"],
  ["6909cacc7abc", { type: "text", text: ROGUE, name: LOOSE_NAME }, "3"],
  ["6909cacc7abc", { type: "text", text: withSeedName(ROGUE, LOOSE_ID), mod: "base", name: "dropped" }, "3"],
])("the geometry of 0.1.0 stays: %s", (digest, source, seed, depth) => {
  const { rows } = mapOf(base, source, seed, depth);
  expect(createHash("sha1").update(rows.join("\n")).digest("hex").slice(0, 12)).toBe(digest);
});

test("every bundled recipe file has its id for a seed name, so that any copy of it keeps its levels", () => {
  const files = readdirSync("mods", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".recipe"));
  const ids = files.map((path) => path.replace(/[\\/]levels[\\/]/, ":").replace(".recipe", ""));
  expect(files.map((path) => seedNameIn(readFileSync(`mods/${path}`, "utf8"), "none"))).toEqual(ids);
});

test("a copy of a file has the same level, down to where its keys lie", () => {
  const copied = world(mod("mine", { "levels/other.recipe": readFileSync("mods/base/levels/crypt.recipe", "utf8") }));
  for (const seed of seeds(4)) {
    const { rows, terrain, things, locks } = mapOf(base, recipe("base:crypt"), seed);
    expect(mapOf(copied, recipe("mine:other"), seed)).toMatchObject({ rows, terrain, things, locks });
  }
});

test("a recipe that extends another has levels of its own, and its copy has those", () => {
  const heir = world(mod("mine", { "init.lua": 'define.recipe("heir", { extends = "base:crypt" })' }));
  const { map, copy, recipeText = "" } = heir.lab.generate({ source: recipe("mine:heir"), seed: "1" });
  expect(copy?.keys).toEqual({ seed_name: "mine:heir" });
  expect(map?.rows).not.toEqual(mapOf(heir, recipe("base:crypt")).rows);
  expect(mapOf(heir, { type: "text", text: textOfCopy(recipeText, copy!), mod: "mine" }).rows).toEqual(map?.rows);
});

test("a layout's own param called seed_name still reaches it, and seeds nothing", () => {
  const lua = `define.layout("named", {
    params = { seed_name = { type = "string", default = "ash" } },
    generate = function(grid, params)
      if params.seed_name == "elm" then error("got elm") end
      grid:fill("floor")
    end,
  })`;
  const named = world(mod("mine", { "init.lua": lua }));
  expect(named.level("layoutstyle named; seed_name oak").plan).toEqual(named.level("layoutstyle named").plan);
  expect(named.attempt("layoutstyle named; seed_name elm").problems[0]?.message).toContain("got elm");
});

test("a mod's own field called seed_name keeps its meaning, and is inherited", () => {
  const lua = `declare.field("recipe", "seed_name", { type = "integer", optional = true })
    define.recipe("one", { extends = "base:crypt", seed_name = 5 })
    define.recipe("two", { extends = "one" })`;
  const old = world(mod("mine", { "init.lua": lua }));
  expect(old.report.problems).toEqual([]);
  expect(old.content.lookUp("recipe", "mine:two")?.fields["seed_name"]).toBe(5);
  expect(old.lab.generate({ source: recipe("mine:two"), seed: "1" }).copy?.keys).toEqual({ seed_name: "mine:two" });
  expect(mapOf(old, recipe("base:crypt"), "7").rows).toEqual(mapOf(base, recipe("base:crypt"), "7").rows);
});

test.each([
  ["base:fortress", 2],
  ["base:fortress", 3],
  ["base:wilderlands", 4],
  ["base:grove", 2],
])("level %s/%i, copied to a recipe, keeps its walls, exit, vaults and difficulty", (id, depth) => {
  for (const seed of seeds(3)) {
    const { map, copy, recipeText = "" } = base.lab.generate({ source: { type: "branch", id }, seed, depth });
    const copied = mapOf(base, { type: "text", text: textOfCopy(recipeText, copy!) }, copy?.seed, copy?.depth);
    const summary = ({ rows, vaults, difficulty }: typeof copied) => [rows.join(), vaults, difficulty];
    expect(summary(copied)).toEqual(summary(map!));
  }
});

test("a copy writes in full a name that another mod has too", () => {
  const rival = world(
    mod("mine", { "init.lua": 'define.wall_style("cave", { extends = "base:crypt", frequency = 0 })' }),
  );
  const { copy, recipeText = "" } = rival.lab.generate({ source: recipe("base:caverns"), seed: "1" });
  expect(textOfCopy(recipeText, copy!)).toMatch(/^layoutstyle cave$[^]*^wallstyle base:cave$/m);
});

test("a copy of a recipe in Lua has its lists, with names in full if another mod has one of them", () => {
  const lua = `define.cycle_pattern("plunge", { weight = 0, short = { "lock" }, long = { "key", "shortcut" } })
    define.recipe("loops", { layoutstyle = "cyclic", params = { patterns = { "layouts:plunge", "two_keys" } } })
    define.layout("posts", {
      params = { at = { type = "list", of = { type = "integer" } } },
      generate = function(grid, params)
        grid:fill("floor")
        for _, x in ipairs(params.at) do grid:set(x, 5, "wall") end
      end,
    })
    define.recipe("fence", { layoutstyle = "posts", params = { at = { 3, 5, 7 } } })`;
  const mine = world(mod("mine", { "init.lua": lua }));
  const texts = ["mine:loops", "mine:fence"].map((id) => {
    const { map, copy, recipeText = "" } = mine.lab.generate({ source: recipe(id), seed: "1" });
    const text = textOfCopy(recipeText, copy!);
    expect(mapOf(mine, { type: "text", text, mod: "mine" }).rows).toEqual(map?.rows);
    return text;
  });
  expect(texts.join("")).toMatch(/^patterns layouts:plunge, layouts:two_keys$[^]*^at 3, 5, 7$/m);
});

test("a param that no file can hold is named, so that the copy can be refused", () => {
  const any = '{ type = "map", of = { type = "integer" } }';
  const lua = `define.layout("hall", { params = { at = ${any}, size = { type = "integer" } }, generate = function(grid) grid:fill("floor") end })
    define.recipe("hall", { layoutstyle = "hall", params = { at = { x = 3 }, size = 2 } })`;
  const { copy } = world(mod("mine", { "init.lua": lua })).lab.generate({ source: recipe("mine:hall"), seed: "1" });
  expect(copy?.luaParams).toEqual(["at"]);
});

test("recipes and branches in Lua keep their levels in a mod with another id, once they have seed names", () => {
  const lua = `define.recipe("pit", { layoutstyle = "cave", xsize = 30, ysize = 20 })
define.branch("shaft", {
  recipes = { "pit" },
  entrance = { branch = "base:fortress" },
})`;
  const kept = luaWithSeedNames(lua, "old");
  expect(luaWithSeedNames(kept, "new")).toBe(kept);
  const levels = (id: string, text: string) => {
    const loaded = world(mod(id, { "init.lua": text }));
    const sources: MapSource[] = [recipe(`${id}:pit`), { type: "branch", id: `${id}:shaft` }];
    return sources.map((source) => mapOf(loaded, source)).map(({ rows, difficulty }) => [rows, difficulty]);
  };
  expect(levels("new", kept)).toEqual(levels("old", lua));
});
