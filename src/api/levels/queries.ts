import { deadEnds } from "../../grid/carving/dead-ends.ts";
import { distancesFrom } from "../../grid/carving/distances.ts";
import { partition } from "../../grid/carving/partition.ts";
import { listRegions } from "../../grid/carving/regions.ts";
import { contains, pointAt, type Rect } from "../../grid/geometry.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { Several } from "../../lua/values.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { toCell } from "../../sim/kinds/cell.ts";
import type { Session } from "../session.ts";
import { ANYWHERE, CELL, INSIDE, options, PAINT, POINT, RECT, rectToLua } from "./arguments.ts";
import { Distances } from "./distances.ts";
import { bill, billedArea, billTables, COST, type GridMethods, method, paintOf } from "./operation.ts";

const REGION = t.record(
  {
    x: required(t.integer(), "The column of one of its cells."),
    y: required(t.integer(), "The row of that cell."),
    size: required(t.integer(), "How many cells it has."),
    rect: required(RECT, "The smallest rectangle around it."),
  },
  "Region",
);

function cellsPainted(session: Session, grid: Canvas, name: string, rect: Rect | undefined): number[] {
  const { sketch } = grid;
  const paint = paintOf(session, grid, name);
  const { x, y, width, height } = billedArea(session, grid, rect, sketch.bounds, COST.scan);
  const found: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let cell = row * sketch.width + x, end = cell + width; cell < end; cell++) {
      if (sketch.cells[cell] === paint) found.push(cell);
    }
  }
  return found;
}

export const QUERIES: GridMethods = {
  get: method({
    doc: "The paint of a cell. Beyond the edge, all is wall.",
    example: `if grid:get(5, 3) == "floor" then grid:set(5, 3, "door") end`,
    params: CELL,
    returns: required(t.string(), `"wall", "floor", "door" or the full id of a terrain.`),
    run: ({ sketch }, { x, y }) => sketch.palette[sketch.get(x - 1, y - 1)]?.name,
  }),
  is_open: method({
    doc: "Whether a cell can be walked through. Doors can.",
    example: `if not grid:is_open(5, 3) then grid:set(5, 3, "floor") end`,
    params: CELL,
    returns: t.boolean(),
    run: ({ sketch }, { x, y }) => sketch.isOpenAt(x - 1, y - 1),
  }),
  count: method({
    doc: "How many cells have a paint.",
    example: `local open_share = grid:count("floor") / (grid.width * grid.height)`,
    params: { paint: PAINT, rect: ANYWHERE },
    returns: t.integer(),
    run: (grid, { paint, rect }, session) => cellsPainted(session, grid, paint, rect).length,
  }),
  random_cell: method({
    doc: "A random cell that has a paint, or nil if there is none.",
    example: `local x, y = grid:random_cell("floor")`,
    params: { paint: PAINT, rect: ANYWHERE },
    returns: [optional(t.integer(), "Its column."), optional(t.integer(), "Its row.")],
    run(grid, { paint, rect }, session) {
      const cell = grid.random.pick(cellsPainted(session, grid, paint, rect));
      if (cell === undefined) return undefined;
      const { x, y } = toCell(pointAt(grid.sketch, cell));
      return new Several([x, y]);
    },
  }),
  dead_ends: method({
    doc: "The open cells that have one way out.",
    example: `for _, cell in ipairs(grid:dead_ends()) do grid:place(cell.x, cell.y, { random = "treasure" }) end`,
    returns: t.list(POINT),
    run({ sketch }, _, session) {
      bill(session, sketch.cells.length, COST.scan);
      const ends = deadEnds(sketch);
      billTables(session, ends.length);
      return ends.map((cell) => toCell(pointAt(sketch, cell)));
    },
  }),
  regions: method({
    doc: "The groups of open cells that are joined without a diagonal step, largest first.",
    example: `local largest = grid:regions()[1]`,
    returns: t.list(REGION),
    run({ sketch }, _, session) {
      bill(session, sketch.cells.length, COST.flood);
      const regions = listRegions(sketch);
      billTables(session, 2 * regions.length);
      return regions.map((region) => ({ ...toCell(region), size: region.size, rect: rectToLua(region.rect) }));
    },
  }),
  distances: method({
    doc: "Measures the walk from a cell to every other, in orthogonal steps, as the grid is now.",
    example: `grid:set_exit(grid:distances(2, 2):farthest())`,
    params: CELL,
    returns: t.handle("Distances"),
    run({ sketch }, { x, y }, session) {
      const { width, height, cells } = sketch;
      session.sandbox.charge(cells.length * COST.flood, cells.length * Int32Array.BYTES_PER_ELEMENT);
      bill(session, sketch.placements.length, COST.scan);
      const sources = contains(sketch, x - 1, y - 1) ? [(y - 1) * width + x - 1] : [];
      return new Distances(width, height, distancesFrom(sketch, sources), sketch.oneWays());
    },
  }),
  partition: method({
    doc: "Cuts an area into rectangles that fill it, such as plots for rooms. It paints nothing.",
    example: `for _, plot in ipairs(grid:partition(8, { min_width = 6 })) do grid:outline("floor", plot) end`,
    params: {
      count: required(t.integer({ min: 1 }), "How many. There are fewer when no more fit."),
      options: options("PartitionOptions", {
        min_width: defaulted(t.integer({ min: 1 }), 4, "No cut makes a rectangle narrower."),
        min_height: defaulted(t.integer({ min: 1 }), 4, "No cut makes a rectangle lower."),
        rect: INSIDE,
      }),
    },
    returns: t.list(RECT),
    run(grid, { count: most, options: { min_width, min_height, rect } }, session) {
      const [count, width, height] = [Number(most), Number(min_width), Number(min_height)];
      const area = billedArea(session, grid, rect, grid.sketch.interior, 0);
      billTables(session, Math.min(count, Math.ceil(area.width / width) * Math.ceil(area.height / height)));
      return partition(area, count, { width, height }, grid.random).map(rectToLua);
    },
  }),
};
