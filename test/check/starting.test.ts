import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bundled, Game, mod, needs, tiny } from "../support/mods.ts";
import { checked, found } from "./checking.ts";

const bare = (more = "", generate = 'grid:fill("floor", grid.interior)') =>
  mod(
    "bare",
    `define.layout("hall", { generate = function(grid) ${generate} end })
    define.recipe("hall", { layoutstyle = "hall", xsize = 20, ysize = 20, dungeon_depth = 2 })
    define.branch("hall", { recipes = { "hall" } })
    define.monster("hero", { name = "Hero", glyph = "@", faction = 0 })
    define.game("bare", { title = "Bare", player = "hero", start = "hall", defaults = { dungeon = false } })
    ${more}`,
    needs(),
  );

test("the bundled mods have nothing to find", () => {
  const ids = readdirSync("mods");
  expect(checked({ mods: bundled(...ids) }, ...ids)).toEqual([]);
});

test.each(["", 'define.terrain("rock", { name = "rock", glyph = "#", solid = true })'])(
  "a game that refuses the plain dungeon hears of every missing style at once, and starts with what it is told to add: %s",
  (own) => {
    const said = checked({ mods: [bare(own)] }, "bare");
    expect(said.map((line) => /^bare\/init.lua:2: .* any (\w+)/.exec(line)?.[1])).toEqual([
      "floor_style",
      "wall_style",
      "exit_style",
    ]);
    expect(said[1]?.includes("bare:rock")).toBe(own !== "");
    const mods = { mods: [bare([own, ...said.map((line) => line.split("add: ")[1])].join("\n"))] };
    expect(checked(mods, "bare")).toEqual([]);
    expect(new Game(mods).frame.map?.width).toBe(20);
  },
);

test("a layout's own error comes with the missing styles", () => {
  expect(checked({ mods: [bare("", 'error("no plan")')] }, "bare").slice(2)).toEqual([
    expect.stringContaining("exit_style"),
    "bare/init.lua:1: no plan",
  ]);
});

test("a game hears of a missing player and a missing start together", () => {
  const game = mod("g", 'define.game("g", { title = "G", player = "hero", start = "hall" })', needs());
  expect(checked({ mods: [game] }, "g")).toEqual([
    expect.stringContaining('"hero"'),
    expect.stringContaining('"hall"'),
  ]);
});

test.each([
  ['on("start", function() error("cold") end)', /^m\/init.lua:1: cold/],
  ['define.panel("p", { draw = function() error("blank") end })', /^m\/init.lua:1: blank/],
])("an add-on is started in its game: %s", (init, problem) => {
  expect(found(init)).toEqual([expect.stringMatching(problem)]);
});

test("each game is started, without the other's add-ons", () => {
  const failing = mod("m", 'on("start", function() error(world.player.def.mod) end)');
  const said = checked(tiny(bare(), failing), "bare", "m");
  expect(said).toHaveLength(4);
  expect(said).toContain("m/init.lua:1: tiny");
});

test("a library has no game to start", () => {
  expect(checked({ mods: [mod("lib", "return {}", needs())] }, "lib")).toEqual([]);
});

test("the panel that opens a game is drawn", () => {
  expect(found('define.panel("p", { place = "start", draw = function() error("no") end })')).toEqual([
    "m/init.lua:1: no",
  ]);
});

test("a mod that needs two games is told so, and neither game is blamed", () => {
  const mods = { mods: [...bundled("layouts", "base", "candle"), mod("m", "", needs("base", "candle"))] };
  expect(checked(mods, "m")).toEqual([expect.stringMatching(/^m\/mod.json:1: this mod depends on two games/)]);
});
