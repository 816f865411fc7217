import fc from "fast-check";
import { expect, test } from "vitest";
import { drawLayout, loadLayouts, textOf } from "../../scripts/layout-gallery.ts";
import { StepRecorder } from "../../src/levels/steps.ts";
import { dryWalk } from "../levels/checker.ts";
import { mod, world } from "../levels/world.ts";
import { drawnBy, samples, sketchBy } from "./drawing.ts";
import { cellsOf, extent, groups, openCells, openShare } from "./measures.ts";

const ONLY = { rectangles: 0, crosses: 0, circles: 0, caves: 0 };

/** For each room, the share of the rectangle round it that it fills. */
function fullness(shape: string): number[] {
  const weights = Object.entries({ ...ONLY, [shape]: 1 }).map((pair) => pair.join(" = "));
  return groups(drawnBy(`grid:accrete({ hallways = 0, ${weights.join(", ")} })`, 80, 50), ".").map((room) => {
    const { width, height } = extent(room);
    return room.length / (width * height);
  });
}

test("rooms have the shapes that are asked for", () => {
  expect(new Set(fullness("rectangles"))).toEqual(new Set([1]));
  for (const shape of ["crosses", "circles", "caves"]) {
    const rooms = fullness(shape);
    expect(rooms.length).toBeGreaterThan(8);
    expect(Math.max(...rooms)).toBeLessThan(1);
  }
});

test("rooms grow into a tree that fills the level, with one door for each after the first", () => {
  const rows = drawnBy(`assert(grid:accrete() == grid:count("door") + 1)`, 80, 50);
  expect(groups(rows, ".D")).toHaveLength(1);
  expect(groups(rows, ".")).toHaveLength(cellsOf(rows, "D").length + 1);
  expect(openCells(rows).length).toBeGreaterThan(0.35 * 80 * 50);
});

test("growth does not die out early", () => {
  expect(Math.min(...samples("accretion", { flooded: 0 }, 40, 30, 300).map(openShare))).toBeGreaterThan(0.25);
});

test("rooms grow from what is drawn, inside their rectangle and round what is protected", () => {
  const rows = drawnBy(
    `grid:fill("floor", { x = 2, y = 2, width = 4, height = 4 })
     grid:protect({ x = 15, y = 10, width = 10, height = 10 })
     assert(grid:accrete({ rect = { x = -5, y = -5, width = 46, height = 99 } }) > 5)`,
    60,
    30,
  );
  expect(groups(rows, ".D")).toHaveLength(1);
  expect(openCells(rows).filter(([x, y]) => x >= 40 || (x >= 14 && x < 24 && y >= 9 && y < 19))).toEqual([]);
});

test("a shortcut opens a wall only where the way round is longer than asked", () => {
  const hairpin = (distance: number) =>
    drawnBy(
      `grid:stamp(2, 2, "...........\\n.#########.\\n.#########.\\n.##########\\n...........")
       grid:shortcuts({ distance = ${distance}, thickness = 1 })`,
      13,
      7,
    );
  expect(cellsOf(hairpin(25), "D")).toEqual([[11, 4]]);
  expect(cellsOf(hairpin(26), "D")).toEqual([]);
});

test.each(["lava", "moss"])("lakes of %s leave the dry ground in one piece", (paint) => {
  for (const seed of ["1", "2", "3", "4", "5", "6"]) {
    const body = `grid:accrete() grid:shortcuts() assert(grid:lakes("${paint}", { share = 0.3 }) > 0)`;
    expect(groups(textOf(sketchBy(body, 70, 40, { seed })), ".D")).toHaveLength(1);
  }
});

test("a shore that cannot be walked on is an error", () => {
  expect(() => drawnBy(`grid:lakes("moss", { shore = "lava" })`, 20, 20)).toThrow('the shore "lava" would bar the way');
});

test("a lake that can be walked into is never the only way, after mirroring, expanding and vaults", () => {
  const { content, level } = world(
    mod("m", { "init.lua": `define.terrain("embers", { name = "embers", glyph = "^", dangerous = true })` }),
  );
  const side = fc.integer({ min: 30, max: 60 });
  const keys = fc.record({ xsize: side, ysize: side, symmetry: fc.nat(4), expand2x: fc.nat(1), vaults: fc.nat(5) });
  let wet = 0;
  const property = fc.property(keys, fc.nat(), (values, seed) => {
    const lines = Object.entries(values).map((pair) => pair.join(" "));
    const recipe = `layoutstyle accretion; lake embers; flooded 0.3; dungeon_depth 2; ${lines.join("; ")}`;
    const { plan, floorplan } = level(recipe, String(seed));
    const found = dryWalk(content, plan, "m:embers");
    wet += found.wet;
    // A vault may seal cells of its own.
    const sealed = dryWalk(content, plan, "nothing").cutOff;
    expect(found, floorplan.vaults.join()).toMatchObject({ cutOff: sealed, exitsInIt: 0 });
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
  expect(wet).toBeGreaterThan(80 * 40);
});

test("the largest level fits the budget with the most costly params", () => {
  const [rows] = samples("accretion", { room_size: 6, caves: 10, detour: 60, flooded: 0.3 }, 1000, 1000, 1);
  expect(rows.slice(-20).join("")).toContain("D");
});

test("Steps shows each room, shortcut and lake, and watching changes nothing", () => {
  const maker = loadLayouts();
  const request = { layout: "layouts:accretion", params: { flooded: 0.2 }, width: 80, height: 50, seed: "1" };
  const recorder = new StepRecorder();
  expect(textOf(drawLayout(maker, { ...request, recorder }))).toEqual(textOf(drawLayout(maker, request)));
  for (const operation of ["accrete", "shortcuts", "lakes"]) {
    const pictures = recorder.steps.filter(({ name }) => name === operation).map(({ cells }) => cells.join(""));
    expect(new Set(pictures).size, operation).toBeGreaterThan(1);
  }
});
