import { contains } from "../../grid/geometry.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { SPEC } from "../../levels/kinds/spec.ts";
import { Mistake } from "../../protocol/problem.ts";
import { required } from "../../schema/types.ts";
import type { ApiMethod } from "../binding/declare.ts";
import { ANYWHERE, CELL } from "./arguments.ts";
import { bill, billedArea, COST, type GridMethods, method } from "./operation.ts";

function setMark(mark: "entry" | "exit", what: string): ApiMethod<Canvas> {
  return method({
    doc: `Puts ${what} on a cell, which becomes floor if it is solid. Without this, a far cell is chosen.`,
    example: `grid:set_${mark}(2, 2)`,
    params: CELL,
    run(grid, { x, y }, session) {
      const { width, height } = grid.sketch;
      if (!contains(grid.sketch, x - 1, y - 1)) {
        throw new Mistake(`the ${mark} cannot be at ${x}, ${y}. Choose a cell from 1, 1 to ${width}, ${height}.`);
      }
      grid.place(x - 1, y - 1, { mark }, session.sandbox.callerMod());
    },
  });
}

export const MARKS: GridMethods = {
  place: method({
    doc: "Puts a monster, an item, a key, a locked or hidden door, or a terrain on a cell.",
    example: `grid:place(8, 5, { monster = "base:kobold", key = "jail" })`,
    params: { ...CELL, spec: required(SPEC, "What, as in the legend of a vault.") },
    run(grid, { x, y, spec }, session) {
      bill(session, 1, COST.place);
      grid.place(x - 1, y - 1, spec, session.sandbox.callerMod());
    },
  }),
  protect: method({
    doc: "Keeps repair and furnishing out of a rectangle. It may then hold cells that cannot be reached.",
    example: `grid:protect({ x = 5, y = 3, width = 7, height = 5 })`,
    params: { rect: ANYWHERE },
    run(grid, { rect }, session) {
      grid.sketch.protect(billedArea(session, grid, rect, grid.sketch.bounds, COST.paint));
    },
  }),
  set_entry: setMark("entry", "the level's entry"),
  set_exit: setMark("exit", "the level's onward exit"),
  allow_open_border: method({
    doc: "Lets the outermost cells be open. Without this, they are walled up when the layout returns.",
    example: `grid:allow_open_border()`,
    run({ sketch }) {
      sketch.borderless = true;
    },
  }),
};
