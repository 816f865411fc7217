import type { Point } from "../geometry.ts";
import type { Pen } from "./pen.ts";

/**
 * Paints every cell that the straight lines through some points cross. It takes no diagonal step, so a corridor drawn
 * with it can be walked and a wall cannot be slipped through. The points may lie between cells.
 */
export function stroke(pen: Pen, points: readonly Point[], width: number): void {
  let from = points[0];
  if (from === undefined) return;
  let x = Math.round(from.x);
  let y = Math.round(from.y);
  pen.dot(x, y, width);
  for (const to of points) {
    const endX = Math.round(to.x);
    const endY = Math.round(to.y);
    const stepX = Math.sign(endX - x);
    const stepY = Math.sign(endY - y);
    while (x !== endX || y !== endY) {
      // Leave the cell by the side that the line reaches first.
      const toSide = Math.abs((x + stepX / 2 - from.x) * (to.y - from.y));
      const toEnd = Math.abs((y + stepY / 2 - from.y) * (to.x - from.x));
      if (y === endY || (x !== endX && toSide <= toEnd)) x += stepX;
      else y += stepY;
      pen.dot(x, y, width);
    }
    from = to;
  }
}

/** About how many steps `stroke` takes through some points. */
export function strokeLength(points: readonly Point[]): number {
  let length = points.length;
  let from = points[0];
  for (const to of points) {
    if (from !== undefined) length += Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    from = to;
  }
  return length;
}
