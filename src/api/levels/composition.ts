import { mirror } from "../../grid/carving/mirror.ts";
import { lettersOf } from "../../grid/carving/picture.ts";
import { expand2x, scale } from "../../grid/carving/scale.ts";
import { resized } from "../../grid/carving/stamp.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { type Spec, SPEC } from "../../levels/kinds/spec.ts";
import { assertRoomFor, type LevelSketch } from "../../levels/placing.ts";
import { withArticle } from "../../protocol/article.ts";
import { graphSize } from "../../protocol/level-graph.ts";
import { Mistake } from "../../protocol/problem.ts";
import { defaulted, required, t } from "../../schema/types.ts";
import type { Session } from "../session.ts";
import { ANYWHERE, CELL, options, rectFromLua } from "./arguments.ts";
import { assertGraphFits } from "./cycles.ts";
import { bill, billedArea, COST, type GridMethods, method } from "./operation.ts";

const LEGEND: Readonly<Record<string, Spec>> = {
  "#": "wall",
  ".": "floor",
  D: "door",
  "+": "door",
  "<": { terrain: "floor", mark: "entry" },
  ">": { terrain: "floor", mark: "exit" },
};

/** Replaces the grid with its top left part, enlarged. */
function enlarge(session: Session, grid: Canvas, factor: number, grow: (part: LevelSketch) => LevelSketch): void {
  const { width, height, cells, placements, graph } = grid.sketch;
  bill(session, cells.length + (width + height + factor) * factor + placements.length + graphSize(graph), COST.search);
  const part = resized(grid.sketch, Math.floor(width / factor) + 1, Math.floor(height / factor) + 1);
  grid.sketch = resized(grow(part), width, height);
  assertRoomFor(grid.sketch.placements.length);
}

export const COMPOSITION: GridMethods = {
  mirror: method({
    doc: "Mirrors the left half onto the right, or the top onto the bottom, with what is placed and protected.",
    example: `grid:mirror("left_right")`,
    params: { axis: required(t.choice("left_right", "top_bottom"), "Which halves.") },
    run(grid, { axis }, session) {
      const { sketch } = grid;
      const marks = sketch.placements.length + graphSize(sketch.graph);
      bill(session, sketch.cells.length + marks * COST.search, COST.scan);
      mirror(sketch, axis);
      assertRoomFor(sketch.placements.length);
      assertGraphFits(grid);
    },
  }),
  scale: method({
    doc: "Enlarges the drawing from its top left corner. What no longer fits is lost.",
    example: `grid:scale(2)`,
    params: { factor: required(t.integer({ min: 1, max: 100 }), "Each cell becomes a square with this side.") },
    run: (grid, { factor }, session) => enlarge(session, grid, factor, (part) => scale(part, factor)),
  }),
  expand2x: method({
    doc: "Like `scale(2)`, but spreads n cells to 2n − 1, so that thin walls stay thin and corridors become 3 wide.",
    example: `grid:expand2x()`,
    run: (grid, _, session) => enlarge(session, grid, 2, expand2x),
  }),
  stamp: method({
    doc: "Copies a drawing onto the grid: `#` wall, `.` floor, `D` or `+` door, `<` entry, `>` exit. Spaces change nothing.",
    example: `grid:stamp(4, 4, "###\\n#k#\\n#D#", { legend = { k = { monster = "base:kobold" } }, quarter_turns = 1 })`,
    params: {
      ...CELL,
      drawing: required(t.string(), "One line for each row. Its top left goes on the cell, whatever its indentation."),
      options: options("StampOptions", {
        legend: defaulted(t.map(SPEC), {}, "What further letters stand for, as in `place`."),
        quarter_turns: defaulted(t.integer({ min: 0, max: 3 }), 0, "How far it is turned, clockwise."),
        mirror: defaulted(t.boolean(), false, "Swaps left and right, before turning."),
      }),
    },
    run(grid, { x, y, drawing, options: { legend, quarter_turns, mirror } }, session) {
      bill(session, drawing.length, COST.place);
      const mod = session.sandbox.callerMod();
      const specs = new Map([...Object.entries(LEGEND), ...Object.entries<Spec>(legend)]);
      const parts = lettersOf(drawing, quarter_turns, mirror, specs.keys()).map((at) => {
        const spec = specs.get(at.letter);
        if (spec !== undefined) return { at, spec };
        throw new Mistake(
          `the drawing has ${withArticle(JSON.stringify(at.letter))}, which means nothing. Add it to the legend.`,
        );
      });
      for (const { at, spec } of parts) {
        bill(session, typeof spec === "string" ? 0 : (spec.one_of?.length ?? 0), COST.place);
        grid.place(x - 1 + at.x, y - 1 + at.y, spec, mod, { mirror, quarterTurns: quarter_turns });
      }
    },
  }),
  layout: method({
    doc: "Runs another layout inside a rectangle, border and all. Its entry and exit count only if it fills the grid.",
    example: `grid:layout({ "layouts:maze", maze_type = 3 }, { x = 1, y = 1, width = 21, height = 15 })`,
    params: { layout: required(t.entry("layout"), "Its id, alone or with values for its params."), rect: ANYWHERE },
    run(grid, { layout, rect }, session) {
      billedArea(session, grid, rect, grid.sketch.bounds, COST.scan);
      const area = rect === undefined ? grid.sketch.bounds : rectFromLua(rect);
      grid.runLayout(layout.id, layout.params, area, session.sandbox.callerMod());
      bill(session, graphSize(grid.sketch.graph), COST.scan);
      assertGraphFits(grid);
    },
  }),
};
