import type { Point } from "../geometry.ts";
import type { Pen } from "./pen.ts";
import { stroke } from "./stroke.ts";

/** Paints a polygon's edges and, by the even-odd rule, its inside. */
export function fillPolygon(pen: Pen, corners: readonly Point[]): void {
  const last = corners.at(-1);
  if (last === undefined) return;
  for (let y = 0; y < pen.sketch.height; y++) {
    const crossings: number[] = [];
    let from = last;
    for (const to of corners) {
      if (from.y <= y !== to.y <= y) crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
      from = to;
    }
    crossings.sort((one, other) => one - other);
    for (let index = 1; index < crossings.length; index += 2) {
      pen.span(y, Math.ceil(crossings[index - 1] ?? 0), Math.floor(crossings[index] ?? 0));
    }
  }
  stroke(pen, [last, ...corners], 1);
}
