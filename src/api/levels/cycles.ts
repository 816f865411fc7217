import { contains, type Point } from "../../grid/geometry.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { drawCycles } from "../../levels/cycles.ts";
import { SPEC } from "../../levels/kinds/spec.ts";
import { GATES, graphSize } from "../../protocol/level-graph.ts";
import { Mistake } from "../../protocol/problem.ts";
import { defaulted, optional, required, t, type Typed } from "../../schema/types.ts";
import { cellType } from "../../sim/kinds/cell.ts";
import type { Session } from "../session.ts";
import { CELL, options, pointFromLua, RECT, rectToLua, share } from "./arguments.ts";
import { bill, billTables, COST, type GridMethods, method, progressOf } from "./operation.ts";

/** Nodes and edges together. */
const LARGEST_GRAPH = 50_000;
const LONGEST_LABEL = 60;
/** Even the smallest plan takes as long as this many cells. */
const PLANNING = 2000;

function weight(usual: number, doc: string): Typed<number> {
  return defaulted(t.number({ min: 0, max: 1_000_000 }), usual, doc);
}

export function assertGraphFits({ sketch }: Canvas): void {
  if (graphSize(sketch.graph) > LARGEST_GRAPH)
    throw new Mistake(`a level's graph can have at most ${LARGEST_GRAPH} nodes and edges. Add fewer.`);
}

function onGrid(session: Session, { sketch }: Canvas, cell: Point): Point {
  bill(session, 1, COST.place);
  const point = pointFromLua(cell);
  if (contains(sketch, point.x, point.y)) return point;
  throw new Mistake(
    `${cell.x}, ${cell.y} is off the grid. Choose a cell from 1, 1 to ${sketch.width}, ${sketch.height}.`,
  );
}

export const CYCLES: GridMethods = {
  cycles: method({
    doc: "Replaces the drawing with loops of rooms, planned as a graph from `cycle_pattern`s, with an entry and an exit.",
    example: `local rooms = grid:cycles({ patterns = { "layouts:lock_and_key" }, cycles = 2 })`,
    params: {
      options: options("CycleOptions", {
        patterns: defaulted(t.list(t.id("cycle_pattern")), [], "Those to choose from. Empty: all that have a weight."),
        cycles: optional(t.integer({ min: 1, max: 10_000 }), "How many at most. Unset: as many as fit."),
        cycle_size: defaulted(t.integer({ min: 3, max: 40 }), 7, "About how many rooms make one."),
        room_size: defaulted(t.integer({ min: 3, max: 40 }), 7, "About how wide a room is."),
        side_rooms: share(0.5, "The chance of a room on each plot that no cycle took."),
        halls: share(0.3, "The chance that two facing boxes with an open passage between them become one room."),
        doors: share(0.5, "The chance of a plain door in each open passage."),
        shapes: options("RoomShapes", {
          box: weight(5, "The share of rectangles."),
          pillars: weight(1.5, "Of halls with two rows of pillars."),
          octagon: weight(1, "Of rooms with cut corners."),
          round: weight(1, "Of ovals."),
          cross: weight(1, "Of crosses."),
          cave: weight(1, "Of ragged ovals."),
          junction: weight(3, "Of bends and forks of a corridor, in place of an empty room."),
        }),
        guard: optional(SPEC, `What a pattern's "guard" places. Unset: a random monster.`),
        treasure: optional(SPEC, `What "treasure" places, and a goal with no key or exit. Unset: a random chest.`),
      }),
    },
    returns: required(t.list(RECT), "The bounds of each room."),
    run(grid, args, session) {
      bill(session, grid.sketch.cells.length + PLANNING, 3 * COST.search);
      const rooms = drawCycles(grid, args.options, session.sandbox.callerMod(), progressOf(session, grid, "cycles"));
      billTables(session, rooms.length);
      return rooms.map(({ rect }) => rectToLua(rect));
    },
  }),
  add_node: method({
    doc: "Adds a node to the graph that Maps draws over the level. It changes no cell.",
    example: `grid:add_node(8, 5, { label = "gaol" })`,
    params: {
      ...CELL,
      options: options("NodeOptions", {
        label: optional(t.string(), `Written beside it, up to ${LONGEST_LABEL} characters.`),
        key: optional(t.string(), "The lock whose key is here."),
      }),
    },
    run(grid, { x, y, options: { label, key } }, session) {
      grid.sketch.graph.nodes.push({ ...onGrid(session, grid, { x, y }), label: label?.slice(0, LONGEST_LABEL), key });
      assertGraphFits(grid);
    },
  }),
  add_edge: method({
    doc: "Adds an edge to that graph. It digs and places nothing, but vaults then open no way round a placed lock.",
    example: `grid:add_edge({ x = 8, y = 5 }, { x = 20, y = 5 }, { gate = "lock", lock = "jail" })`,
    params: {
      from: required(cellType, "Where it starts."),
      to: required(cellType, "Where it ends."),
      options: options("EdgeOptions", {
        via: optional(cellType, "A cell on the way, where its gate is drawn."),
        gate: optional(t.choice(...GATES), "What stands in it. An arrow points from `from` to `to`."),
        lock: optional(t.string(), "The name of its lock."),
        group: optional(t.integer({ min: 1, max: 1_000_000 }), "Edges of one group have one colour."),
      }),
    },
    run(grid, { from, to, options: { via, ...rest } }, session) {
      const at = (cell: Point): Point => onGrid(session, grid, cell);
      grid.sketch.graph.edges.push({ ...rest, from: at(from), to: at(to), via: via && at(via) });
      assertGraphFits(grid);
    },
  }),
};
