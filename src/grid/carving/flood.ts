import { contains, type Point } from "../geometry.ts";
import type { Pen } from "./pen.ts";

/** Paints a cell, and all of the same paint that are joined to it without a diagonal step. */
export function flood(pen: Pen, { x, y }: Point): void {
  const { width, cells } = pen.sketch;
  const old = pen.sketch.get(x, y);
  if (!contains(pen.sketch, x, y) || old === pen.paint) return;
  const stack = [y * width + x];
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (cells[cell] !== old) continue;
    pen.mark(cell);
    stack.push(cell - width, cell + width);
    if (cell % width > 0) stack.push(cell - 1);
    if (cell % width < width - 1) stack.push(cell + 1);
  }
}
