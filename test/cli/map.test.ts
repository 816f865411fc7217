import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";

const RECIPE = "layoutstyle onion\nxsize 24\nysize 12\ndungeon_depth 2\n";

test("map gives the rows of each seed, whatever the file is called or how it was saved", () => {
  const { json } = workspace({ "a.recipe": RECIPE, "b.txt": `\uFEFF${RECIPE.toUpperCase().replaceAll("\n", "\r\n")}` });
  const { status, problems, maps } = json("map", "a.recipe", "--seed", "oak", "--count", "2");
  expect([status, problems, maps.length]).toEqual([0, [], 2]);
  expect(maps[0].rows.join("\n")).toMatch(/^(?=[^]*<)(?=[^]*>)([#.D<>]{24}\n?){12}$/);
  expect(json("map", "b.txt", "--seed", maps[1].seed).maps).toEqual([maps[1]]);
});

test("map uses the recipe's seed unless one is given", () => {
  const { json } = workspace({ "a.recipe": `${RECIPE}random_seed 77` });
  expect(json("map", "a.recipe").maps[0].seed).toBe("77");
  expect(json("map", "a.recipe", "--seed", "5").maps[0].seed).toBe("5");
});

test("map reports a recipe's problems once, under its path", () => {
  const { tallow, json } = workspace({ "slip.recipe": "\nfloorstyle drit", "bad.recipe": "symmetry 9" });
  const slip = tallow("map", "slip.recipe", "--count", "3");
  expect([slip.status, slip.stderr]).toEqual([0, expect.stringMatching(/^slip.recipe:2: warning: .*"dirt"\?\n$/)]);
  expect(json("map", "bad.recipe")).toMatchObject({ status: 1, maps: [], problems: [{ file: "bad.recipe", line: 1 }] });
  expect(json("map", "missing.recipe").status).toBe(2);
});

test("map draws a mod's layout with base's styles", () => {
  const init = `define.layout("hall", { xsize = 10, ysize = 10, generate = function(grid) grid:fill("floor") end })`;
  const { json } = workspace({ ...modFiles("hall", init), "a.recipe": "layoutstyle hall:hall" });
  expect(json("map", "a.recipe", "--mod", "hall").maps[0].rows[5]).toMatch(/^#[.<]{8}#$/);
});

test("a recipe file in a mod brings that mod, and gives the levels of its id", () => {
  const init = `define.layout("blob", { generate = function(grid) grid:scatter("floor", 0.6) end })`;
  const { json } = workspace({ ...modFiles("own", init), "own/levels/a.recipe": "layoutstyle blob" });
  const byFile = json("map", "own/levels/a.recipe", "--seed", "1");
  expect(byFile).toMatchObject({ status: 0, problems: [] });
  expect(byFile.maps).toEqual(json("map", "own:a", "--mod", "own", "--seed", "1").maps);
});

test("map exports a level of a branch", () => {
  const { json, read } = workspace();
  const { maps } = json("map", "base:fortress", "--depth", "5", "--out", "out/hall.tmj");
  expect(maps[0].files).toEqual(["out/hall.tmj", "out/hall.tileset.png"]);
  expect(read("out/hall.tmj").toString()).toContain("base:warlord");
  expect(json("map", "base:fortress", "--depth", "6").status).toBe(2);
});

test("survey gives a histogram for each measure", () => {
  const { status, count, failures, histograms } = workspace().json("survey", "cellars", "--count", "25", "--seed", "1");
  expect([status, count, failures, histograms.length]).toEqual([0, 25, [], 5]);
  expect(histograms[0].bins.flatMap((bin: { seeds: string[] }) => bin.seeds)).toHaveLength(25);
});

test("what a layout prints shows for each map, and does not flood a survey", () => {
  const init = `define.layout("loud", { generate = function(grid, _, rng)
      print("drawing") print(rng:int(1, 1000000)) grid:fill("floor", grid.interior) end })
    define.recipe("loud", { layoutstyle = "loud", xsize = 12, ysize = 12 })`;
  const { tallow } = workspace(modFiles("ember", init, { dependencies: { base: "*" } }));
  const said = (command: string, count: string) =>
    tallow(command, "ember:loud", "--mod", "ember", "--seed", "1", "--count", count).stderr;
  expect(said("map", "2").match(/^\[ember\/init.lua:2\] drawing$/gm)).toHaveLength(2);
  const survey = said("survey", "50");
  expect(survey.match(/drawing/g)).toHaveLength(1);
  expect(survey.trimEnd().split("\n").slice(20)).toEqual([expect.stringContaining("More was printed")]);
});

test("a survey does not repeat a missed goal for every seed", () => {
  const { json } = workspace({ "a.recipe": `${RECIPE}goal route_length 280-\ngoal open_share 99%-` });
  const { problems } = json("survey", "a.recipe", "--seed", "1");
  expect(problems.filter(({ line }: { line: number }) => line === 6)).toHaveLength(1);
});
