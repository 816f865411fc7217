import { describe, expect, test } from "vitest";
import { drawLayout, loadLayouts, textOf } from "../../scripts/layout-gallery.ts";
import { Random } from "../../src/grid/random.ts";
import { recipeChoices } from "../../src/lab/maps/map-lab.ts";
import { VAULT } from "../../src/levels/kinds/vault.ts";
import { StepRecorder } from "../../src/levels/steps.ts";
import { brokenGuarantees, drawing, dryWalk } from "../levels/checker.ts";
import { mod, said, seeds, world } from "../levels/world.ts";
import { drawnBy, loadMine, samples } from "./drawing.ts";
import { openShare } from "./measures.ts";
import { resemblance, squares } from "./resemblance.ts";

const BUNDLED = ["chambers", "cloisters", "grottoes", "tombs"];
const layouts = loadLayouts();
const rowsOf = (name: string) => layouts.content.get(VAULT, `layouts:${name}`).fields.rows;

function noise(side: number, letters: string): string {
  const random = Random.fromSeed(letters, "noise");
  return Array.from({ length: side }, () => Array.from({ length: side }, () => random.pick(letters)).join("")).join(
    "\n",
  );
}

const vault = (rows: string, head = "") => `weight 0\n${head}\nmap\n${rows}\n`;
const HALL = "#####D###\n#.......#\n#.......#\n#...x...#\nD.......D\n#.......#\n#.......#\n#####D###";

const { content, level, attempt } = world(
  mod("m", {
    "init.lua": `define.terrain("embers", { name = "embers", glyph = "^", dangerous = true })`,
    "vaults/dot.vault": vault("."),
    "vaults/rock.vault": vault("###\n###"),
    "vaults/checks.vault": vault("#.\n.#"),
    "vaults/doors.vault": vault("D"),
    "vaults/streets.vault": vault("#.##\n....\n#.##\n#.##"),
    "vaults/ragged.vault": vault("  ###\n #.<.#\n#..>\n ..."),
    "vaults/static.vault": vault(noise(16, "##...D")),
    "vaults/snow.vault": vault(noise(100, "#.")),
    "vaults/blizzard.vault": vault(noise(100, "#.D")),
    "vaults/pools.vault": vault("####D###\n#.......\n#..~~~..\nD..~~~..\n#.......", "~ = water"),
    "vaults/wide.vault": vault(".".repeat(129)),
    "vaults/lanes.vault": vault("####\n....\n....\n....", "rotate no"),
    "vaults/lair.vault": vault(HALL, "x = monster kobold, key cell\nD = iron_door, lock cell, hidden"),
    "vaults/snare.vault": vault(HALL, "x = hidden dart_trap"),
    "vaults/either.vault": vault(HALL, "x = water | shallows | lava, weight 0"),
    "vaults/hoard.vault": vault("x.\n..", "x = item gold"),
    "vaults/hearths.vault": vault("xxxxx\nx...x\nx...x\nx...x", "x = embers"),
  }),
);
const recipe = (sample: string, more = "xsize 50; ysize 40") =>
  `layoutstyle wfc; sample ${sample}; monsterstyle none; treasurestyle none; decorstyle none; ${more}`;

describe.each(BUNDLED)("the sample %s", (sample) => {
  test("gives only squares that it has, inside a wall", () => {
    const rows = drawnBy(`grid:wfc("layouts:${sample}")`, 60, 40);
    expect(resemblance(rows, rowsOf(sample))).toBe(1);
    expect(rows[0] + rows.map((row) => row[0]).join("")).toMatch(/^#+$/);
  });

  test("is still resembled once the level is connected, and is about as open", () => {
    for (const rows of samples("wfc", { sample }, 80, 50, 3)) {
      expect(resemblance(rows, rowsOf(sample))).toBeGreaterThan(0.93);
      expect(Math.abs(openShare(rows) - openShare(rowsOf(sample)))).toBeLessThan(0.12);
    }
  });
});

test("the largest level fits the budget, and resembles its sample to the last rows", () => {
  const [rows] = samples("wfc", { sample: "tombs" }, 1000, 1000, 1);
  expect(resemblance(rows.slice(-30), rowsOf("tombs"))).toBeGreaterThan(0.9);
});

test.each(["dot", "checks", "doors", "streets", "ragged", "static", "snow"])(
  "the odd sample %s gives a level",
  (it) => {
    for (const size of ["xsize 10; ysize 10", "xsize 45; ysize 30; pattern_size 2", "xsize 45; ysize 30"]) {
      expect(brokenGuarantees(content, level(recipe(it, size)).plan)).toEqual([]);
    }
  },
);

test("a sample whose walls all have doors keeps its rooms, though only closets would fit a solid border", () => {
  for (const seed of seeds(5)) {
    const { terrain, palette } = level(recipe("pools"), seed).plan;
    expect(terrain.filter((index) => palette[index] === "base:water").length).toBeGreaterThan(0.05 * terrain.length);
  }
});

test("corridors that never end are cut by the border, not left out", () => {
  for (const side of [30, 210]) {
    const rows = drawing(content, level(recipe("streets", `xsize ${side}; ysize ${side}`)).plan);
    expect(openShare(rows.map((row) => row.join("")))).toBeGreaterThan(0.25);
  }
});

test.each([
  ["rock", "", 'sample "m:rock" leaves nowhere to walk'],
  ["dot", "wrap no", 'sample "m:dot" has no 3×3 patterns that can be repeated'],
  ["blizzard", "", 'sample "m:blizzard" has over 4096 different 3×3 patterns'],
  ["wide", "", 'sample "m:wide" is 129×1, but can be at most 128×128'],
])("the sample %s is an error that names it", (sample, more, message) => {
  expect(said(attempt(recipe(sample, more)).problems)).toEqual([expect.stringContaining(message)]);
});

test("a sample is found like a recipe's other names, and a misspelt one is an error on its line", () => {
  expect(level(recipe("TOMBS")).plan).toEqual(level(recipe("layouts:tombs")).plan);
  expect(said(attempt(recipe("toombs")).problems)).toEqual([expect.stringMatching(/^2: .*Did you mean ".*tombs"/)]);
  const wfc = recipeChoices(content).layouts.find(({ id }) => id === "layouts:wfc");
  expect(wfc?.names.sample).toEqual(expect.arrayContaining([...BUNDLED, "lair"]));
});

test("a sample that may not be turned keeps its direction", () => {
  const rows = drawing(content, level(recipe("lanes", "xsize 50; ysize 40; loops 0")).plan).map((row) => row.join(""));
  const found = squares(
    rows.slice(1, -1).map((row) => row.slice(1, -1)),
    3,
  );
  expect(found).toContain(".../###/...");
  expect(found).not.toContain(".#./.#./.#.");
});

describe("a sample's legend", () => {
  test("gives its monsters and its kind of door, but no lock, key or secret door", () => {
    const { plan } = level(recipe("lair"));
    expect(plan.things.length).toBeGreaterThan(3);
    expect(plan.things.filter(({ id, contents }) => id !== "base:kobold" || contents?.length)).toEqual([]);
    expect(plan.palette).toContain("base:iron_door");
    expect([plan.locks, plan.secrets]).toEqual([[], []]);
  });

  test("keeps its traps hidden", () => {
    const { plan } = level(recipe("snare"));
    expect(plan.secrets.length).toBeGreaterThan(3);
    expect(plan.terrain).not.toContain(plan.palette.indexOf("base:dart_trap"));
  });

  test("makes its weighted choices for each cell", () => {
    const { palette, terrain } = level(recipe("either")).plan;
    const used = new Set([...terrain].map((index) => palette[index]));
    expect(["water", "shallows", "lava"].map((name) => used.has(`base:${name}`))).toEqual([true, true, false]);
  });

  test("places no more things than a mirrored level can hold", () => {
    const { things } = level(recipe("hoard", "xsize 400; ysize 400; symmetry 4")).plan;
    expect(things.length).toBeGreaterThan(9000);
    expect(things.length).toBeLessThanOrEqual(10_000);
  });

  test("never makes dangerous terrain the only way", () => {
    for (const seed of seeds(3)) {
      const { plan } = level(recipe("hearths", "xsize 40; ysize 30; dungeon_depth 2"), seed);
      expect(dryWalk(content, plan, "m:embers")).toMatchObject({ cutOff: 0, exitsInIt: 0 });
    }
  });
});

test("Steps shows the rows being filled, and watching changes nothing", () => {
  const request = { layout: "layouts:wfc", params: {}, width: 40, height: 30, seed: "1" };
  const recorder = new StepRecorder();
  expect(textOf(drawLayout(layouts, { ...request, recorder }))).toEqual(textOf(drawLayout(layouts, request)));
  const pictures = recorder.steps.filter(({ name }) => name === "wfc").map(({ cells }) => cells.join(""));
  expect(new Set(pictures).size).toBeGreaterThan(20);
});

test("a sample that is remembered gives the same level for the same bill", () => {
  const maker = loadMine(`define.layout("it", { generate = function(grid)
    for round = 1, 1000 do grid:wfc("layouts:chambers") end
  end })`);
  const stepsTillBudget = () => {
    const recorder = new StepRecorder();
    const request = { layout: "mine:it", params: {}, width: 12, height: 12, seed: "1", recorder };
    expect(() => drawLayout(maker, request)).toThrow(/budget|instructions/);
    return recorder.steps.map(({ cells }) => cells.join(""));
  };
  expect(stepsTillBudget()).toEqual(stepsTillBudget());
});
