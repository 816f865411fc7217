import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brokenGuarantees, drawing, walk } from "./checker.ts";
import { mod, said, seeds, world } from "./world.ts";

const { content, level, attempt } = world(
  mod("odd", {
    "init.lua": `
      local function layout(name, generate) define.layout(name, { min_size = 5, generate = generate }) end
      layout("static", function(grid, _, rng)
        for y = 1, grid.height do
          for x = 1, grid.width do grid:set(x, y, rng:pick({ "wall", "wall", "floor", "floor", "door" })) end
        end
      end)
      layout("solid", function() end)
      layout("broken", function()
        error("no chalk")
      end)
      local function cell(grid)
        grid:fill("floor")
        grid:outline("wall", { x = 4, y = 4, width = 4, height = 4 })
        grid:protect({ x = 4, y = 4, width = 4, height = 4 })
        grid:set_entry(2, 2)
      end
      layout("key_inside", function(grid)
        cell(grid)
        grid:place(5, 4, { terrain = "door", lock = "cell" })
        grid:place(5, 5, { key = "cell" })
      end)
      layout("key_outside", function(grid)
        cell(grid)
        grid:place(5, 4, { terrain = "iron_door", lock = "cell" })
        grid:place(9, 9, { key = "cell" })
      end)
      layout("sometimes", function(grid, _, rng)
        cell(grid)
        if rng:chance(0.4) then grid:set_exit(5, 5) end
      end)
      layout("nested", function(grid) grid:layout("nested") end)`,
  }),
);

const OPTIONS: Record<string, fc.Arbitrary<Record<string, number | string>>> = {
  rogue: fc.record({ layoutoptions1: fc.nat(2) }),
  spiral: fc.record({ layoutoptions1: fc.nat(7) }),
  maze: fc.record({ maze_type: fc.nat(3) }),
  cave: fc.record({ cave_type: fc.nat(3) }),
  snake: fc.constant({}),
  onion: fc.record({ layoutoptions1: fc.nat(127), layoutoptions2: fc.nat(6) }),
  squarespiral: fc.constant({}),
  wfc: fc.record({
    sample: fc.constantFrom("chambers", "cloisters", "grottoes", "tombs", "canals"),
    pattern_size: fc.constantFrom(2, 3, 3, 3, 3, 4),
  }),
  accretion: fc.record({
    room_size: fc.integer({ min: 6, max: 30 }),
    lake: fc.constantFrom("water", "shallows"),
    flooded: fc.constantFrom(0, 0.1, 0.3),
  }),
  "odd:static": fc.constant({}),
};
const side = fc.oneof(fc.integer({ min: 10, max: 14 }), fc.integer({ min: 10, max: 56 }));
const COMMON = fc.record({
  xsize: side,
  ysize: side,
  symmetry: fc.nat(4),
  expand2x: fc.nat(1),
  treasureoptions: fc.nat(127),
  vaults: fc.constantFrom(0, 0, 3),
  multiple_floors: fc.nat(1),
  doorstyle: fc.constantFrom("wooden", "wooden", "none"),
  monsterstyle: fc.constantFrom("anything", "anything", "none"),
  dungeon_level: fc.integer({ min: 1, max: 5 }),
  random_seed: fc.nat(),
});

test.each(Object.keys(OPTIONS))("%s keeps every guarantee at any size and with any options", (layoutstyle) => {
  const property = fc.property(COMMON, OPTIONS[layoutstyle], (common, own) => {
    const keys = Object.entries({ layoutstyle, dungeon_depth: 4, ...common, ...own });
    const { plan, floorplan, problems } = level(
      keys.map((pair) => pair.join(" ")).join("\n"),
      String(common.random_seed),
    );
    const mirrored = floorplan.vaults.length === 0 && !said(problems).join().includes("symmetry is dropped");
    const promised = {
      onward: common.dungeon_level < 4,
      symmetry: mirrored ? common.symmetry || 1 : 1,
      openBorder: layoutstyle === "onion" && (own.layoutoptions1 & 16) !== 0,
    };
    expect([plan.width, plan.height]).toEqual([common.xsize, common.ysize]);
    expect(brokenGuarantees(content, plan, promised)).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 120 });
});

test("the checker notices a walled-in room, a lost key and a door in the open", () => {
  const { plan } = level("layoutstyle onion; xsize 30; ysize 30; symmetry 1; treasureoptions 4; monsterstyle none");
  const door = plan.terrain[drawing(content, plan).flat().indexOf("D")];
  const walledIn = plan.terrain.map((index) => (index === door ? plan.terrain[0] : index));
  expect(brokenGuarantees(content, { ...plan, terrain: walledIn })).toContain("an open cell is out of reach");
  const things = plan.things.filter(({ fields }) => !fields?.unlocks);
  expect(brokenGuarantees(content, { ...plan, things })).toEqual(["a key cannot be had"]);
  const terrain = plan.terrain.with(plan.entry.y * 30 + plan.entry.x, door);
  expect(brokenGuarantees(content, { ...plan, terrain })).toContain("a door stands in no gap");
});

test("exits that the layout leaves open are far apart", () => {
  for (const seed of seeds(20)) {
    const { plan } = level("layoutstyle cave; xsize 50; ysize 30; dungeon_depth 2", seed);
    const steps = walk(plan, drawing(content, plan));
    const [exit] = plan.exits;
    expect(steps[exit.y][exit.x]).toBeGreaterThanOrEqual(0.85 * Math.max(...steps.flat()));
  }
});

test("a mirror holds for each door, floor and piece of decor", () => {
  const recipe =
    "layoutstyle rogue; xsize 60; ysize 41; symmetry 4; floorstyle indoor; multiple_floors 1; doorstyle iron";
  for (const seed of seeds(10)) {
    const { terrain, palette } = level(`${recipe}; decorstyle outdoor_lush; treasurestyle none`, seed).plan;
    expect(palette).toContain("base:fern");
    expect(terrain.toReversed()).toEqual(terrain);
  }
});

test("the same recipe and seed give the same level, and another seed another", () => {
  expect(level("vaults 2", "oak").plan).toEqual(level("vaults 2", "oak").plan);
  expect(level("vaults 2", "oak").plan).not.toEqual(level("vaults 2", "ash").plan);
});

test("a locked door of a named terrain is still one door after expand2x", () => {
  const { plan } = level("layoutstyle key_outside; xsize 21; ysize 21; expand2x 1; treasurestyle none");
  expect(drawing(content, plan)[6].slice(6, 13).join("")).toBe("##D####");
  expect(plan.locks).toEqual([{ x: 8, y: 6, lock: "cell" }]);
});

describe("a layout that cannot be repaired", () => {
  test("is rerolled", () => {
    for (const seed of seeds(15)) {
      const { exits } = level("layoutstyle sometimes; xsize 12; ysize 12; dungeon_depth 2", seed).plan;
      expect(exits[0]).not.toMatchObject({ x: 4, y: 4 });
    }
  });

  test("is reported with the seed and the guarantee", () => {
    expect(attempt("layoutstyle solid", "oak").problems).toMatchObject([
      { severity: "error", mod: "odd", message: expect.stringMatching(/"odd:solid".*seed "oak".*no open cell/) },
    ]);
    expect(said(attempt("layoutstyle key_inside").problems)[0]).toContain('lock "cell" cannot be had before');
  });

  test("is reported on the line of its Lua error", () => {
    expect(said(attempt("layoutstyle broken").problems)).toEqual(["10: no chalk"]);
  });

  test("is stopped when it runs itself", () => {
    expect(said(attempt("layoutstyle nested").problems)[0]).toContain("at most 8 deep");
  });
});
