import { expect, test } from "vitest";
import { drawLayout } from "../../scripts/layout-gallery.ts";
import { drawnBy, loadMine } from "./drawing.ts";

test.each([
  [`grid:fill("mos")`, /Did you mean "(mine:)?moss"/],
  [`grid:maze("floor", { trun = 1 })`, /unknown field "trun".*Did you mean "turn"/],
  [`grid:set(1.5, 1, "floor")`, /integer|whole/],
  [`grid:ellipse(5, 5, 1e9, 1e9, "floor")`, /10,?000/],
  [`grid:line(0 / 0, 1, 5, 5, "floor")`, /from_x/],
  [`grid:connect({ paint = "lava" })`, /"lava" is solid/],
  [`grid:set_entry(0, 3)`, /Choose a cell from 1, 1 to 20, 10/],
  [`grid:stamp(1, 1, "#?#")`, /has a "\?", which means nothing/],
  [`grid:layout("spiral", { x = 1, y = 1, width = 5, height = 5 })`, /needs at least 9×9/],
  [`grid:layout("it")`, /Does "mine:it" run itself/],
  [`rng:int(5, 4)`, /no integer from 5 to 4/],
  [`rng:weighted({ "small" })`, /every weight must be a number/],
])("%s is an error on its own line", (call, message) => {
  const run = () => drawnBy(`\n${call}`, 20, 10);
  expect(run).toThrow(/^mine\/init\.lua:2: /);
  expect(run).toThrow(message);
});

test.each([
  `while true do grid:fill("floor") end`,
  `while true do pcall(grid.connect, grid) end`,
  `while true do grid:distances(2, 2) end`,
  `grid:walk(5, 5, "floor", { steps = 10000000, width = 100 })`,
  `grid:automaton({ passes = 1000 })`,
  `while true do grid:accrete() grid:shortcuts() grid:lakes("moss") end`,
  `for _ = 1, 9 do grid:line(-10000, -10000, 10000, 10000, "floor", 100) end`,
])("native work is billed, so %s runs out of budget", (body) => {
  expect(() => drawnBy(body, 200, 200)).toThrow(/^mine\/init\.lua:1: .*(budget|instructions|memory)/);
});

test("operations on an empty or distant rectangle do nothing", () => {
  const rows = drawnBy(
    `for _, rect in ipairs({ { x = 2, y = 2, width = 0, height = -3 }, { x = 50, y = -9, width = 4, height = 4 } }) do
       local where = { rect = rect }
       grid:fill("floor", rect) grid:outline("floor", rect) grid:protect(rect)
       grid:noise("floor", 1, where) grid:scatter("floor", 1, where) grid:automaton(where)
       grid:maze("floor", where) grid:walk(2, 2, "floor", where) grid:doors(where)
       grid:wfc("layouts:tombs", where) grid:accrete(where) grid:shortcuts(where) grid:lakes("moss", where)
       assert(#grid:partition(3, where) == 0 and grid:count("wall", rect) == 0)
     end
     grid:curve({}, "floor") grid:polygon({}, "floor") grid:stamp(1, 1, "") grid:flood(9, 9, "floor")
     grid:connect() grid:cull(5) grid:braid() grid:prune()`,
    4,
    3,
  );
  expect(rows).toEqual(["####", "####", "####"]);
});

test("a grid that is kept past its layout cannot be drawn on", () => {
  const maker = loadMine(`local kept = cache()
    define.layout("it", { generate = function(grid) kept.grid = kept.grid or grid kept.grid:fill("floor") end })`);
  const draw = () => drawLayout(maker, { layout: "mine:it", params: {}, width: 10, height: 10, seed: "1" });
  draw();
  expect(draw).toThrow("this grid's layout has returned");
});
