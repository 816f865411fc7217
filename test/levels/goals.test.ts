import { describe, expect, test } from "vitest";
import { readRange } from "../../src/formats/recipe/goal-range.ts";
import { mergeRecipes } from "../../src/formats/recipe/recipe-merge.ts";
import { parseRecipe, setRecipeKey } from "../../src/formats/recipe/recipe.ts";
import { histogramOf } from "../../src/protocol/histograms.ts";
import { mod, said, seeds, world } from "./world.ts";

const CAVE = "layoutstyle cave\nxsize 40\nysize 24\n";
const { lab, report } = world(
  mod("lab", {
    "vaults/end.vault": "weight 0\nmap\n####\n#<.#\n####",
    "init.lua": `define.measure("doors", { name = "Doors", value = function(grid) return grid:count("door") end })
      define.measure("westward", { value = function(_, level) return level.exit.x < level.entry.x end })
      define.measure("crowding", { value = function(grid, level)
        grid:fill("wall")
        return #level.monsters / (level.open_share * grid.width * grid.height)
      end })
      define.layout("quest", { params = { goal = { type = "string", default = "none" } },
        generate = function(grid, params) print(params.goal) grid:fill("floor") end })
      define.recipe("long", { layoutstyle = "cave", xsize = 40, ysize = 24,
        goals = { route_length = { min = 45 }, dead_ends = "-8", westward = 1 } })`,
  }),
);
const source = (text: string) => ({ type: "text", text }) as const;
const level = (text: string, seed = "1", depth?: number) => lab.generate({ source: source(text), seed, depth });
const measured = (text: string, count = 20) =>
  lab.survey({ source: source(text), seeds: seeds(count) }).rows.map((row) => ("measures" in row ? row.measures : {}));

test.each([
  ["80-140", 80, 140],
  ["80 – 140", 80, 140],
  ["80 to 140", 80, 140],
  ["80..140", 80, 140],
  ["-5", -Infinity, 5],
  ["<= 5", -Infinity, 5],
  ["80-", 80, Infinity],
  ["80+", 80, Infinity],
  [">=80", 80, Infinity],
  ["At least 80", 80, Infinity],
  ["at most 5", -Infinity, 5],
  ["0", 0, 0],
  ["40-60%", 0.4, 0.6],
  ["0,4-0.6", 0.4, 0.6],
  ["-5--2", -5, -2],
  ["=-5", -5, -5],
])("the range %s is %d to %d", (text, min, max) => expect(readRange(text)).toEqual({ min, max }));

test("under and over leave their ends out, and other text is no range", () => {
  expect([readRange("<5")!.max < 5, readRange(">5")!.min > 5]).toEqual([true, true]);
  for (const text of ["", "-", "140-80", "many", "1-2-3", "1.2.3"]) expect(readRange(text)).toBeUndefined();
});

test("each goal is a key of its own, to read, set and merge", () => {
  const text = "Goal: route_length = 80-140 # long\ngoal dead_ends -5\ngoal lab:doors>2\ngoal treasure:3\n";
  const { goals, problems } = parseRecipe(text);
  expect([...goals, ...problems]).toEqual([
    ["route_length", "80-140"],
    ["dead_ends", "-5"],
    ["lab:doors", ">2"],
    ["treasure", "3"],
  ]);
  const [one, other] = [setRecipeKey(text, "goal route_length", "9-"), setRecipeKey(text, "goal dead_ends", undefined)];
  expect(mergeRecipes(text, one, other)).toBe("Goal: route_length = 9- # long\ngoal lab:doors>2\ngoal treasure:3\n");
});

test("every level meets its goals, and one that met them already is unchanged", () => {
  const [free, bound] = [measured(CAVE), measured(`${CAVE}goal route_length 40-50\ngoal open_share 30-70%`)];
  const fits = (it: Record<string, number>) =>
    it.routeLength >= 40 && it.routeLength <= 50 && it.openShare >= 0.3 && it.openShare <= 0.7;
  expect(bound.every(fits)).toBe(true);
  expect(bound.map(({ tries }) => tries === 1)).toEqual(free.map(fits));
  expect(new Set(free.map(fits)).size).toBe(2);
  for (const [index, it] of free.entries()) if (fits(it)) expect(bound[index]).toEqual({ ...it, tries: 1 });
});

test("Lua states goals too, on a mod's measure as on the engine's", () => {
  expect(report.problems).toEqual([]);
  for (const seed of seeds(8)) {
    const { map, recipeText = "" } = lab.generate({ source: { type: "recipe", id: "lab:long" }, seed });
    expect(map!.measures.routeLength).toBeGreaterThanOrEqual(45);
    expect(map!.measures.deadEnds).toBeLessThanOrEqual(8);
    expect(map!.measures["lab:westward"]).toBe(1);
    expect(Object.fromEntries(parseRecipe(recipeText).goals)).toEqual({
      route_length: "45-",
      dead_ends: "-8",
      westward: "1",
    });
  }
});

test("a mod's measure sees the finished level, and cannot change it", () => {
  const { map } = level("layoutstyle rogue\nxsize 50\nysize 30\ngoal doors at least 20\ntreasureoptions 1");
  const cells = map!.rows.join("");
  expect(map!.measures["lab:doors"]).toBe(cells.split("D").length - 1);
  expect(map!.measures["lab:doors"]).toBeGreaterThanOrEqual(20);
  expect(map!.measures["lab:crowding"]).toBeCloseTo(map!.measures.monsters / (map!.measures.openShare * 1500));
});

test("a measure of fractions gets bins as fine as its spread", () => {
  const { rows, measures } = lab.survey({ source: source(CAVE), seeds: seeds(30) });
  const { bins } = histogramOf(
    rows,
    measures.find(({ goal }) => goal === "crowding")!,
  )!;
  expect(bins.length).toBeGreaterThan(4);
  expect(bins.flatMap((bin) => bin.seeds)).toHaveLength(30);
});

describe("a goal that cannot be met is an error on its line", () => {
  test.each([
    ["goal route_lenght 80-140", /no measure "route_lenght".*Did you mean "route_length"/],
    ["goal route_length 140-80", /needs a range like 80-140/],
    ["goal open_share 40-60", /that is a share. Write 40%-60%\./],
    ["goal open_share 42.5+", /that is a share. Write 42\.5%\+\./],
    ["goal open_share 90-110%", /which ends at 100%/],
    ["goal dead_ends 0-50%", /a count, and no share/],
    ["goal route_length 600-\ngoal open_share 44.44%", /no level met the goal "route_length 600-"/],
    ["goal route_length 1000-", /has only 960 cells/],
    ["goal dead_ends 2.2-2.8", /always a whole number/],
    ["goal route_length 600-", /no level met the goal "route_length 600-" in 50 tries: it was \d+ to \d+\./],
  ])("%s", (goal, message) => {
    const { problems } = level(CAVE + goal);
    expect(problems).toMatchObject([{ severity: "error", line: 4, message: expect.stringMatching(message) }]);
  });

  test("goals that exclude each other are counted, and the nearest level stands in", () => {
    const { map, problems } = level(
      "layoutstyle cave\nxsize 16\nysize 12\ngoal route_length -22\ngoal routeLength 23-",
    );
    expect(said(problems)).toEqual([
      expect.stringMatching(/all the goals at once in 500 tries: \d+ met "route_length -22", \d+ met/),
    ]);
    expect([22, 23]).toContain(map?.measures.routeLength);
  });
});

test("a goal with no range says how to write one, unless the layout has that param", () => {
  expect(said(level(`${CAVE}goal route_length long`).problems)).toEqual([
    expect.stringMatching(/^4: a goal is written like/),
  ]);
  expect(level("layoutstyle quest\ngoal the amulet").problems).toEqual([]);
});

test("in Lua, a goal may be true or false, and a child can add to its parent's goals", () => {
  const { lab: own, report: loaded } = world(
    mod("m", {
      "init.lua": `define.measure("westward", { value = function(_, level) return level.exit.x < level.entry.x end })
        define.recipe("east", { layoutstyle = "cave", xsize = 40, ysize = 24, goals = { westward = false } })
        define.recipe("neat", { extends = "east", goals = { add = { dead_ends = "-5" } } })`,
    }),
  );
  expect(loaded.problems).toEqual([]);
  for (const seed of seeds(4)) {
    const { map } = own.generate({ source: { type: "recipe", id: "m:neat" }, seed });
    expect(map?.measures["m:westward"]).toBe(0);
    expect(map?.measures.deadEnds).toBeLessThanOrEqual(5);
  }
});

test("a final map is not held to the goals", () => {
  expect(level(`${CAVE}final_map end\ngoal route_length 30-`, "1", 2).problems).toEqual([]);
});

test("a measure that fails is reported on its line, and the level is still made", () => {
  const broken = world(
    mod("odd", {
      "init.lua": `define.measure("none", { value = function() end })
        define.measure("bad", { value = function() error("no luck") end })`,
    }),
  );
  const { map, problems } = broken.lab.generate({ source: source(`${CAVE}goal bad 1-`), seed: "1" });
  expect(said(problems)).toEqual(["2: no luck", expect.stringMatching(/^1: measure "odd:none" must return/)]);
  expect(map?.measures.routeLength).toBeGreaterThan(0);
});

test("a heat map counts each level once, whatever its size", () => {
  const heatOf = (text: string, size: { width: number; height: number }) => {
    const { heat, rows } = lab.survey({ source: source(text), seeds: seeds(6), heat: size });
    const total = (id: string) => rows.reduce((sum, row) => sum + ("measures" in row ? row.measures[id] : 0), 0);
    const sums = Object.entries(heat!.layers).map(([name, cells]) => [name, Math.round(cells.reduce((a, b) => a + b))]);
    expect(Object.fromEntries(sums)).toMatchObject({
      entries: 6,
      exits: 6,
      monsters: total("monsters"),
      treasure: total("treasure"),
    });
    return heat!;
  };
  heatOf("layoutstyle cave", { width: 50, height: 20 });
  const open = seeds(6).map((seed) => level(`${CAVE}decorstyle none\ntreasureoptions 1`, seed).map!.rows.join(""));
  expect([...heatOf(`${CAVE}decorstyle none\ntreasureoptions 1`, { width: 40, height: 24 }).layers.floor]).toEqual(
    Array.from(open[0], (_, cell) => open.filter((cells) => cells[cell] !== "#").length),
  );
});
