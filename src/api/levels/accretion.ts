import { accrete } from "../../grid/accretion/accrete.ts";
import type { Effort } from "../../grid/accretion/effort.ts";
import { addLakes } from "../../grid/accretion/lakes.ts";
import { addShortcuts } from "../../grid/accretion/shortcuts.ts";
import { clip, type Rect } from "../../grid/geometry.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { Mistake } from "../../protocol/problem.ts";
import { defaulted, required, t, type Typed } from "../../schema/types.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import type { Session } from "../session.ts";
import { INSIDE, options, PAINT, share } from "./arguments.ts";
import { bill, billedArea, COST, type GridMethods, method, paintOf, progressOf } from "./operation.ts";

const DOORS = share(1, "The chance that a doorway has a door.");

function weight(value: number, doc: string): Typed<number> {
  return defaulted(t.number({ min: 0, max: 1000 }), value, doc);
}

/** The part of a rectangle that is inside the border. These kernels also keep a note for every cell of the grid. */
function innerArea(session: Session, grid: Canvas, rect: Rect | undefined, cost: number): Rect {
  const { interior, cells } = grid.sketch;
  bill(session, cells.length, COST.scan);
  const area = billedArea(session, grid, rect, interior, cost);
  const inner = clip({ ...area, x: area.x - 1, y: area.y - 1 }, interior);
  return { ...inner, x: inner.x + 1, y: inner.y + 1 };
}

function effortOf(session: Session, grid: Canvas, name: string): Effort {
  return { spend: (cells) => bill(session, cells, COST.scan / 2), progress: progressOf(session, grid, name) };
}

export const ACCRETION: GridMethods = {
  accrete: method({
    doc: "Grows rooms in the rock, each through one doorway from the floor that is there already, or from a first room.",
    example: `grid:accrete({ caves = 0, hallways = 0.5 })`,
    params: {
      options: options("AccreteOptions", {
        rectangles: weight(4, "The weight of rectangular rooms."),
        crosses: weight(3, "The weight of rooms in the shape of a cross, a T or an L."),
        circles: weight(1, "The weight of round rooms."),
        caves: weight(2, "The weight of rooms with rough edges."),
        size: defaulted(t.integer({ min: 5, max: 40 }), 15, "How wide the largest room is."),
        hallways: share(0.3, "The chance that a room lies at the end of a hallway."),
        doors: DOORS,
        share: share(1, "It stops once it has dug this much of the area. About half is the most that fits."),
        rect: INSIDE,
      }),
    },
    returns: required(t.integer(), "How many rooms it dug."),
    run(grid, { options: rooms }, session) {
      const area = innerArea(session, grid, rooms.rect, 2 * COST.search);
      bill(session, rooms.size * rooms.size, COST.place);
      return accrete(grid.sketch, area, rooms, grid.random, progressOf(session, grid, "accrete"));
    },
  }),
  shortcuts: method({
    doc: "Makes loops: it opens thin walls where the floor on one side is a long walk from the floor on the other.",
    example: `grid:shortcuts({ distance = 30 })`,
    params: {
      options: options("ShortcutOptions", {
        distance: defaulted(t.integer({ min: 1, max: 1000 }), 25, "The walk must take more steps than this."),
        thickness: defaulted(t.integer({ min: 1, max: 10 }), 3, "The thickest wall that it goes through."),
        doors: DOORS,
        rect: INSIDE,
      }),
    },
    returns: required(t.integer(), "How many it opened."),
    run(grid, { options: shortcuts }, session) {
      const area = innerArea(session, grid, shortcuts.rect, COST.flood);
      return addShortcuts(grid.sketch, area, shortcuts, grid.random, effortOf(session, grid, "shortcuts"));
    },
  }),
  lakes: method({
    doc: "Lays lakes over rooms and rock. None cuts the level: there is always a way round, even if it can be waded.",
    example: `grid:lakes("base:water", { share = 0.1, shore = "base:shallows" })`,
    params: {
      paint: PAINT,
      options: options("LakeOptions", {
        share: share(0.1, "How much of the area they cover, if there is room."),
        size: defaulted(t.integer({ min: 5, max: 60 }), 20, "How wide the largest is."),
        shore: defaulted(t.string(), "floor", "The paint of the floor beside them."),
        rect: INSIDE,
      }),
    },
    returns: required(t.integer(), "How many it laid."),
    run(grid, { paint, options: lakes }, session) {
      const { sketch, random } = grid;
      const paints = { paint: paintOf(session, grid, paint), shore: paintOf(session, grid, lakes.shore) };
      const terrain = session.content.find(TERRAIN, sketch.palette[paints.shore]?.name ?? "");
      if (sketch.solidPaints[paints.shore] === 1 || terrain?.fields.dangerous === true) {
        throw new Mistake(`the shore "${lakes.shore}" would bar the way round a lake. Use a safe, open terrain.`);
      }
      const area = innerArea(session, grid, lakes.rect, COST.scan);
      const shore = paints.shore === paints.paint ? paintOf(session, grid, "floor") : paints.shore;
      return addLakes(sketch, area, { ...lakes, ...paints, shore }, random, effortOf(session, grid, "lakes"));
    },
  }),
};
