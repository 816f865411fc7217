import { describe, expect, test } from "vitest";
import { parseRecipe, setRecipeKey } from "../../src/formats/recipe/recipe.ts";
import { mod, said, world } from "./world.ts";

const values = (text: string) => Object.fromEntries(parseRecipe(text).values);

describe("reading", () => {
  test.each([
    "xsize 40\nexpand2x 1\n",
    "\uFEFFXSize\t40\r\n\r\nEXPAND2X = 2\r\n",
    "msg\n  xsize: 40  # wide\n# a note\nexpand2x=yes\norigin_x 3\nendmsg",
    'xsize\u00A0"40"\rexpand2x :1',
  ])("%j is the same recipe", (text) => {
    expect(values(text)).toEqual({ xsize: 40, expand2x: true });
    expect(parseRecipe(text).problems).toEqual([]);
  });

  test("a name keeps its case, its spaces and its #", () => {
    expect(values("dungeon_name Cell #9: The Pit")).toEqual({ dungeon_name: "Cell #9: The Pit" });
  });

  test("a repeated key, a missing value and a side under 10 are warnings", () => {
    const { problems } = parseRecipe("xsize 20\nxsize 30\nsymmetry\nysize 4");
    expect(problems.map(({ severity, line }) => `${severity} ${line}`)).toEqual([
      "warning 2",
      "warning 3",
      "warning 4",
    ]);
    expect(values("xsize 20\nxsize 30\nsymmetry\nysize 4")).toEqual({ xsize: 30 });
  });

  test.each([
    ["xsize big", "from 10 to 1000"],
    ["ysize 1001", "from 10 to 1000"],
    ["symmetry 9", "from 0 to 4"],
    ["darkness 1.5", "whole number from 0 to 5"],
    ["outdoor perhaps", "yes or no"],
  ])("%s is an error that gives the range", (text, range) => {
    expect(parseRecipe(`\n${text}`).problems).toEqual([
      { severity: "error", line: 2, message: expect.stringContaining(range) },
    ]);
  });
});

describe("setting a key", () => {
  const text = "# Mine\r\n  XSize = 40  # wide\r\nysize 20";

  test("changes only the value", () => expect(setRecipeKey(text, "xsize", 55)).toBe(text.replace("40", "55")));
  test("adds a new key at the end", () => expect(setRecipeKey(text, "outdoor", true)).toBe(`${text}\r\noutdoor 1\r\n`));
  test("adds it inside a pasted block", () =>
    expect(setRecipeKey("msg\nendmsg\n", "xsize", 12)).toBe("msg\nxsize 12\nendmsg\n"));
  test("removes every line of it", () =>
    expect(setRecipeKey("xsize 1\n# a\nxsize 2\n", "xsize", undefined)).toBe("# a\n"));
  test.each(["xsize", "xsize\n", "xsize # later\n", "xsize=\n"])("fills in the missing value of %j", (bare) => {
    expect(values(setRecipeKey(bare, "xsize", 12))).toEqual({ xsize: 12 });
  });
});

describe("with mods loaded", () => {
  const { attempt, level, report } = world(
    mod("isles", {
      "init.lua": `define.layout("isles", {
        xsize = 31, ysize = 17,
        params = { size = { type = "integer", default = 2, min = 1, max = 9 } },
        generate = function(grid, params) grid:fill("floor", { x = 2, y = 2, width = params.size, height = 2 }) end,
      })`,
      "levels/My Isles.recipe": "layoutstyle isles\n\nsise 3\nfloorstyle drit",
    }),
  );

  test("a file's slips are warnings on their lines, with the nearest match", () => {
    expect(report.failed).toEqual([]);
    expect(said(report.problems).sort()).toEqual([
      '3: unknown key "sise", so the line is skipped. Did you mean "size"?',
      '4: unknown floorstyle "drit", so a random one is used. Did you mean "dirt"?',
    ]);
  });

  test.each([
    ["final map /a/b", "final_map"],
    ["layoutoptions 1", "layoutoptions1"],
    ["decorstyle furninture", "furniture"],
    ["layoutstyle onoin", "onion"],
    ["__proto__ 1; wallstyle tres", "trees"],
  ])("%s still makes a level, and suggests %s", (text, match) => {
    expect(said(level(text).problems).join()).toContain(`Did you mean "${match}"?`);
  });

  test("a layout's params are further keys, and its own size is the default", () => {
    const { plan, floorplan } = level("layoutstyle Isles:Isles; Size 7; treasurestyle none");
    expect([plan.width, plan.height, floorplan.distances.filter((steps) => steps >= 0).length]).toEqual([31, 17, 14]);
    expect(said(attempt("layoutstyle isles; size 10").problems)).toEqual([
      '2: size is "10", but must be a whole number from 1 to 9.',
    ]);
  });

  test("expand2x is dropped before symmetry, each with a warning", () => {
    const dropped = (size: number) =>
      level(`layoutstyle spiral; xsize ${size}; ysize ${size}; expand2x 1; symmetry 4`).problems.map(
        ({ line }) => line,
      );
    expect([dropped(40), dropped(20), dropped(10)]).toEqual([[], [4], [4, 5]]);
  });
});
