import type { Point } from "../geometry.ts";
import type { Pen } from "./pen.ts";

/**
 * Paints every cell that the straight lines through some points cross. It takes no diagonal step, so a corridor drawn
 * with it can be walked and a wall cannot be slipped through. The points may lie between cells.
 */
export function stroke(pen: Pen, points: readonly Point[], width: number): void {
  trace(points, (x, y) => pen.dot(x, y, width));
}

/** A stretch shorter than this is not worth drawing. */
const SHORTEST_STRETCH = 4;
/** How many cells a stretch goes on for, at each end, to join what it has come near. */
const JOINT = 2;

/**
 * Like `stroke`, but leaves out the stretches that run in or beside cells that have the pen's paint already. Many such
 * lines cross and join, and yet do not merge into open space.
 */
export function strokeApart(pen: Pen, points: readonly Point[], width: number): void {
  const path: { x: number; y: number; clear: boolean }[] = [];
  trace(points, (x, y) => path.push({ x, y, clear: !pen.touches(x, y, width) }));
  for (let start = 0, end = 0; start < path.length; start = ++end) {
    while (end < path.length && path[end]?.clear === true) end++;
    if (end - start < Math.min(SHORTEST_STRETCH, path.length)) continue;
    for (const { x, y } of path.slice(Math.max(0, start - JOINT), end + JOINT)) pen.dot(x, y, width);
  }
}

function trace(points: readonly Point[], visit: (x: number, y: number) => void): void {
  let from = points[0];
  if (from === undefined) return;
  let x = nearest(from.x);
  let y = nearest(from.y);
  visit(x, y);
  for (const to of points) {
    const endX = nearest(to.x);
    const endY = nearest(to.y);
    const stepX = endX < x ? -1 : 1;
    const stepY = endY < y ? -1 : 1;
    while (x !== endX || y !== endY) {
      // Leave the cell by the side that the line reaches first.
      const toSide = Math.abs((x + stepX / 2 - from.x) * (to.y - from.y));
      const toEnd = Math.abs((y + stepY / 2 - from.y) * (to.x - from.x));
      if (y === endY || (x !== endX && toSide <= toEnd)) x += stepX;
      else y += stepY;
      visit(x, y);
    }
    from = to;
  }
}

/** Never -0, which would turn the loops over cells into floating-point code. */
function nearest(position: number): number {
  return Math.round(position) | 0;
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
