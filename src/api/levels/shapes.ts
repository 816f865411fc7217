import { arcPoints } from "../../grid/carving/arc.ts";
import { curveThrough } from "../../grid/carving/curve.ts";
import { type Ellipse, fillEllipse } from "../../grid/carving/ellipse.ts";
import { flood } from "../../grid/carving/flood.ts";
import { fillPolygon } from "../../grid/carving/polygon.ts";
import { stroke, strokeApart, strokeLength } from "../../grid/carving/stroke.ts";
import type { Point } from "../../grid/geometry.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { defaulted, required, t, type ValuesOf } from "../../schema/types.ts";
import type { Session } from "../session.ts";
import {
  ANYWHERE,
  CELL,
  CHANGED,
  coordinate,
  options,
  PAINT,
  POINT,
  pointFromLua,
  radius,
  rectFromLua,
  WIDTH,
} from "./arguments.ts";
import { bill, billedArea, COST, drawWith, type GridMethods, method } from "./operation.ts";

const ELLIPSE = {
  x: coordinate("The column of its centre."),
  y: coordinate("The row of its centre."),
  radius_x: radius("How far it reaches to each side."),
  radius_y: radius("How far it reaches up and down."),
};

function ellipseOf(args: ValuesOf<typeof ELLIPSE>): Ellipse {
  return { x: args.x - 1, y: args.y - 1, radiusX: args.radius_x, radiusY: args.radius_y };
}

function drawStroke(session: Session, grid: Canvas, paint: string, points: readonly Point[], width: number): number {
  bill(session, strokeLength(points), COST.flood + width * width * COST.paint);
  return drawWith(session, grid, paint, (pen) => stroke(pen, points, width));
}

export const SHAPES: GridMethods = {
  set: method({
    doc: "Paints one cell. Like all drawing, it does nothing beyond the edge.",
    example: `grid:set(5, 3, "door")`,
    params: { ...CELL, paint: PAINT },
    returns: CHANGED,
    run: (grid, { x, y, paint }, session) => drawWith(session, grid, paint, (pen) => pen.dot(x - 1, y - 1, 1)),
  }),
  fill: method({
    doc: "Paints a rectangle, or the whole grid.",
    example: `grid:fill("floor", { x = 3, y = 3, width = 8, height = 5 })`,
    params: { paint: PAINT, rect: ANYWHERE },
    returns: CHANGED,
    run(grid, { paint, rect }, session) {
      const area = billedArea(session, grid, rect, grid.sketch.bounds, COST.paint);
      return drawWith(session, grid, paint, (pen) => pen.fill(area));
    },
  }),
  outline: method({
    doc: "Paints the outermost cells of a rectangle, or the grid's border.",
    example: `grid:outline("wall", { x = 3, y = 3, width = 8, height = 5 })`,
    params: { paint: PAINT, rect: ANYWHERE },
    returns: CHANGED,
    run(grid, { paint, rect }, session) {
      const { width, height, bounds } = grid.sketch;
      const edge = rect === undefined ? bounds : rectFromLua(rect);
      bill(session, Math.min(Math.abs(edge.width), width) + Math.min(Math.abs(edge.height), height), COST.scan);
      return drawWith(session, grid, paint, (pen) => pen.outline(edge));
    },
  }),
  ellipse: method({
    doc: "Paints an ellipse and all that is in it.",
    example: `grid:ellipse(20, 10, 6, 4, "floor")`,
    params: { ...ELLIPSE, paint: PAINT },
    returns: CHANGED,
    run(grid, args, session) {
      const { width, height } = grid.sketch;
      bill(session, Math.min(2 * args.radius_x + 8, width) * Math.min(2 * args.radius_y + 1, height), COST.paint);
      return drawWith(session, grid, args.paint, (pen) => fillEllipse(pen, ellipseOf(args)));
    },
  }),
  polygon: method({
    doc: "Paints a polygon and all that is in it.",
    example: `grid:polygon({ { x = 10, y = 2 }, { x = 18, y = 12 }, { x = 2, y = 12 } }, "floor")`,
    params: { corners: required(t.list(POINT), "In order. The last is joined to the first."), paint: PAINT },
    returns: CHANGED,
    run(grid, { corners, paint }, session) {
      bill(session, grid.sketch.cells.length + grid.sketch.height * corners.length, COST.paint);
      bill(session, 2 * strokeLength(corners), COST.flood);
      return drawWith(session, grid, paint, (pen) => fillPolygon(pen, corners.map(pointFromLua)));
    },
  }),
  line: method({
    doc: "Paints a straight line. Like arcs and curves, it has no diagonal steps, so it can be walked.",
    example: `grid:line(2, 2, 30, 12, "floor")`,
    params: {
      from_x: coordinate("The column of one end."),
      from_y: coordinate("The row of that end."),
      to_x: coordinate("The column of the other end."),
      to_y: coordinate("The row of that end."),
      paint: PAINT,
      width: WIDTH,
    },
    returns: CHANGED,
    run(grid, { from_x, from_y, to_x, to_y, paint, width }, session) {
      const ends = [pointFromLua({ x: from_x, y: from_y }), pointFromLua({ x: to_x, y: to_y })];
      return drawStroke(session, grid, paint, ends, width);
    },
  }),
  arc: method({
    doc: "Paints the edge of an ellipse, or a part of it.",
    example: `grid:arc(20, 10, 8, 6, "floor", { from = 0, to = 180, width = 2 })`,
    params: {
      ...ELLIPSE,
      paint: PAINT,
      options: options("ArcOptions", {
        from: defaulted(
          t.number({ min: -3600, max: 3600 }),
          0,
          "Where it starts, in degrees clockwise from the right.",
        ),
        to: defaulted(t.number({ min: -3600, max: 3600 }), 360, "Where it ends."),
        width: WIDTH,
        apart: defaulted(t.boolean(), false, "Leaves out the stretches that would run in or beside its own paint."),
      }),
    },
    returns: CHANGED,
    run(grid, args, session) {
      const { from, to, width, apart } = args.options;
      const points = arcPoints(ellipseOf(args), from, to);
      bill(session, points.length, COST.search);
      if (!apart) return drawStroke(session, grid, args.paint, points, width);
      bill(session, strokeLength(points), COST.search + width * width * COST.scan);
      return drawWith(session, grid, args.paint, (pen) => strokeApart(pen, points, width));
    },
  }),
  curve: method({
    doc: "Paints a smooth curve through some points, such as a river or a road.",
    example: `grid:curve({ { x = 1, y = 8 }, { x = 20, y = 14 }, { x = 40, y = 5 } }, "floor", 3)`,
    params: { points: required(t.list(POINT), "In order."), paint: PAINT, width: WIDTH },
    returns: CHANGED,
    run(grid, { points, paint, width }, session) {
      bill(session, strokeLength(points), COST.flood);
      return drawStroke(session, grid, paint, curveThrough(points.map(pointFromLua)), width);
    },
  }),
  flood: method({
    doc: "Paints a cell and all of the same paint that are joined to it, as a paint bucket does.",
    example: `grid:flood(1, 1, "wall")`,
    params: { ...CELL, paint: PAINT },
    returns: CHANGED,
    run(grid, { x, y, paint }, session) {
      const changed = drawWith(session, grid, paint, (pen) => flood(pen, pointFromLua({ x, y })));
      bill(session, changed, COST.flood);
      return changed;
    },
  }),
};
