import { describe, expect, test } from "vitest";
import { drawLayout, textOf } from "../../scripts/layout-gallery.ts";
import { StepRecorder } from "../../src/levels/steps.ts";
import { drawnBy, loadMine, sketchBy } from "./drawing.ts";
import { groups, loops, openShare, shareInSquares } from "./measures.ts";

/** Holds what some Lua draws to a picture, which also gives the size of the grid. */
function expectDrawing(body: string, picture: string) {
  const rows = picture.trim().split(/\s+/);
  expect(drawnBy(body, rows[0].length, rows.length)).toEqual(rows);
}

describe("shapes", () => {
  test("count cells from 1, and are clipped at the edge", () => {
    expectDrawing(
      `grid:fill("floor", { x = 3, y = 2, width = 99, height = 99 })
       grid:outline("moss", { x = -5, y = -5, width = 8, height = 8 })
       grid:set(4, 3, "door") grid:set(0, 3, "floor") grid:set(5, 1, "floor")`,
      "#~## ~~.. ##.D",
    );
  });

  test("return how many cells they changed", () => {
    expectDrawing(
      `assert(grid:set(1, 1, "floor") == 1) assert(grid:fill("floor") == 5) assert(grid:fill("floor") == 0)`,
      "... ...",
    );
  });

  test("an ellipse reaches as far as its radii, around a cell or between cells", () => {
    expectDrawing(`grid:ellipse(4, 3, 3, 2, "floor")`, "#.....# ....... ....... ....... #.....#");
    expectDrawing(`grid:ellipse(3.5, 2.5, 1.5, 1.5, "floor")`, "##..## #....# #....# ##..##");
  });

  test("a polygon is filled, and a flood stops at other paint", () => {
    const triangle = `grid:polygon({ { x = 1, y = 1 }, { x = 5, y = 1 }, { x = 1, y = 5 } }, "floor")`;
    expectDrawing(triangle, "..... ....# ...## ..### .####");
    expectDrawing(`grid:line(3, 1, 3, 2, "floor") grid:flood(1, 1, "moss")`, "~~.# ~~.#");
  });

  test("a line takes no diagonal step, and may be wide", () => {
    expectDrawing(`grid:line(1, 1, 6, 3, "floor")`, "..#### #....# ####..");
    expectDrawing(`grid:line(2, 2, 3, 2, "floor", 3)`, "....# ....# ....# #####");
  });

  test("an arc turns clockwise from the right, and a curve passes through its points", () => {
    expectDrawing(`grid:arc(3, 3, 2, 2, "floor", { to = 90 })`, "##### ##### ####. ###.. ##..#");
    const river = drawnBy(`grid:curve({ { x = 1, y = 9 }, { x = 15, y = 2 }, { x = 30, y = 9 } }, "floor")`, 30, 9);
    expect(river[8][0] + river[8][29]).toBe("..");
    expect(river[1]).toMatch(/^#+\.{5,}#+$/);
    expect(groups(river, ".")).toHaveLength(1);
  });
});

describe("patterns", () => {
  test("noise covers its share in patches, and scatter covers it in specks", () => {
    const whole = "rect = { x = 1, y = 1, width = 60, height = 40 }";
    const patches = drawnBy(`grid:noise("floor", 0.3, { octaves = 2, ${whole} })`, 60, 40);
    const specks = drawnBy(`grid:scatter("floor", 0.3, { ${whole} })`, 60, 40);
    for (const rows of [patches, specks]) expect(Math.abs(openShare(rows) - 0.3)).toBeLessThan(0.03);
    expect(shareInSquares(patches, ".", 2)).toBeGreaterThan(0.85);
    expect(shareInSquares(specks, ".", 2)).toBeLessThan(0.2);
  });

  test.each(["noise", "scatter"])("%s keeps inside the border, and to the paint that it goes over", (pattern) => {
    expectDrawing(`grid:line(3, 1, 3, 3, "floor") grid:${pattern}("moss", 1, { over = "floor" })`, "##.# ##~# ##.#");
  });

  test("an automaton follows any rule: here a blinker of the Game of Life turns", () => {
    const life = `{ alive = "moss", dead = "wall", birth = { 3 }, survival = { 2, 3 }, passes = 3 }`;
    expectDrawing(
      `grid:line(2, 3, 4, 3, "moss") grid:set(2, 2, "door") grid:automaton(${life})`,
      "##### #D~## ##~## ##~## #####",
    );
  });

  test("a maze and a walk keep to their rectangle", () => {
    const rect = "rect = { x = 3, y = 2, width = 2, height = 1 }";
    expectDrawing(`grid:maze("floor", { ${rect} })`, "##### ##..# #####");
    expectDrawing(
      `local dug, x, y = grid:walk(1, 1, "floor", { ${rect} }) assert(dug == 2 and x > 2 and y == 2)`,
      "##### ##..# #####",
    );
  });
});

describe("composition", () => {
  test("a stamp ignores indentation, leaves spaces alone, and can be turned and mirrored", () => {
    const stamp = (options: string) =>
      `grid:fill("moss") grid:stamp(1, 1, "\\r\\n    <.D\\r\\n    # >\\r\\n  ", { ${options} })`;
    expectDrawing(stamp(""), "<.D #~> ~~~");
    expectDrawing(stamp("quarter_turns = 1"), "#<~ ~.~ >D~");
    expectDrawing(stamp("mirror = true, legend = { D = 'lava' }"), "#.< >~# ~~~");
  });

  test("mirror, scale and expand2x keep the size of the grid", () => {
    expectDrawing(`grid:stamp(1, 1, ".D") grid:mirror("left_right") grid:mirror("top_bottom")`, ".D#D. ##### .D#D.");
    expectDrawing(`grid:stamp(1, 1, ".#.") grid:scale(2) assert(grid.width == 5)`, "..##. ..##. #####");
    expectDrawing(`grid:set(2, 2, "floor") grid:expand2x()`, "##### #...# #...# #...# #####");
  });

  test("another layout runs inside a rectangle, with its params", () => {
    const rows = drawnBy(`grid:layout({ "maze", maze_type = 3 }, { x = 11, y = 1, width = 15, height = 11 })`, 25, 11);
    expect(rows.map((row) => row.slice(0, 11)).join("")).toMatch(/^#+$/);
    expect([groups(rows, ".D").length, loops(rows)]).toEqual([1, 0]);
    expect(openShare(rows)).toBeGreaterThan(0.2);
  });

  test("what is placed and protected is kept for the engine, and connect goes round it", () => {
    const sketch = sketchBy(
      `grid:place(2, 2, { random = "treasure" }) grid:set_exit(4, 2) grid:allow_open_border()
       grid:protect({ x = 3, y = 1, width = 1, height = 2 }) assert(grid:connect({ paint = "moss" }))`,
      5,
      3,
    );
    expect(textOf(sketch)).toEqual(["#####", "#.#>#", "#~~~#"]);
    expect(sketch.placements).toMatchObject([{ x: 1, y: 1, spec: { random: "treasure" } }]);
  });

  test("each operation that draws is a step with its line", () => {
    const recorder = new StepRecorder();
    sketchBy(`grid:fill("floor")\ngrid:get(1, 1)\ngrid:outline("wall")`, 5, 5, { recorder });
    expect(recorder.steps.map(({ name, origin }) => `${name} ${origin?.line}`)).toEqual(["fill 1", "outline 3"]);
  });
});

test("questions are answered in Lua's coordinates", () => {
  expectDrawing(
    `grid:stamp(2, 2, "...#.\\n##D") grid:set(1, 1, "lava")
     assert(grid:get(4, 3) == "door" and grid:get(1, 1) == "mine:lava" and grid:get(0, 0) == "wall")
     assert(grid:is_open(4, 3) and not grid:is_open(1, 1) and grid:count("floor") == 4)
     assert(table.concat({ grid:random_cell("door") }, " ") == "4 3" and grid:random_cell("moss") == nil)
     local ends, regions, walk = grid:dead_ends(), grid:regions(), grid:distances(2, 2)
     assert(#ends == 2 and ends[1].x == 2 and ends[2].y == 3)
     assert(#regions == 2 and regions[1].size == 4 and regions[1].rect.x == 2 and regions[2].x == 6)
     assert(walk:at(4, 3) == 3 and walk:at(6, 2) == nil and walk:at(99, 1) == nil and walk:route(6, 2) == nil)
     assert(#walk:route(4, 3) == 4 and walk:route(4, 3)[2].x == 3 and grid:distances(1, 1):farthest() == nil)
     grid:set_exit(walk:farthest())`,
    "####### #...#.# ###>### #######",
  );
});

test("rng gives back a list's own items, and rolls within bounds", () => {
  expectDrawing(
    `local item, list = {}, { 1, 2, 3, 4, 5, 6, 7, 8 }
     assert(rng:pick({ item }) == item and rng:pick({}) == nil and rng:shuffle({ item })[1] == item)
     assert(rng:weighted({ never = 0, always = 2 }) == "always" and rng:weighted({ 0, 1 }) == 2)
     local shuffled = rng:shuffle(list)
     assert(table.concat(list) == "12345678" and table.concat(shuffled) ~= "12345678" and #shuffled == 8)
     assert(rng:int(3, 3) == 3 and rng:roll("2d1+1") == 3 and rng:float(5, 6) // 1 == 5 and rng:float() < 1)
     if rng:chance(1) and not rng:chance(0) then grid:fill("floor") end`,
    "...",
  );
});

test("a field of islands becomes one level", () => {
  const maker = loadMine(`define.layout("islands", {
    params = { count = { type = "integer", default = 12, min = 1, max = 60 } },
    generate = function(grid, params, rng)
      for _ = 1, params.count do grid:ellipse(rng:int(5, grid.width - 4), rng:int(4, grid.height - 3), 3, 2, "floor") end
      grid:connect()
    end,
  })`);
  const rows = textOf(drawLayout(maker, { layout: "mine:islands", params: {}, width: 60, height: 30, seed: "1" }));
  expect(groups(rows, ".")).toHaveLength(1);
  expect(openShare(rows)).toBeGreaterThan(0.12);
});
