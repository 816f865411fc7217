import { clip, type Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import type { Pen } from "./pen.ts";

/** Paints each cell of a rectangle by chance; with `over`, only cells that have that paint. */
export function scatter(pen: Pen, rect: Rect, chance: number, over: number | undefined, random: Random): void {
  const { sketch } = pen;
  const { x, y, width, height } = clip(rect, sketch);
  for (let row = y; row < y + height; row++) {
    for (let cell = row * sketch.width + x, end = cell + width; cell < end; cell++) {
      if ((over === undefined || sketch.cells[cell] === over) && random.chance(chance)) pen.mark(cell);
    }
  }
}
