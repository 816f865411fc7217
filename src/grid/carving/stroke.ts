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
  const xs: number[] = [];
  const ys: number[] = [];
  trace(points, (x, y) => {
    xs.push(x);
    ys.push(y);
  });
  const { length } = xs;
  const shortest = Math.min(SHORTEST_STRETCH, length);
  const isClear = (at: number): boolean => !pen.touches(xs[at] ?? 0, ys[at] ?? 0, width);
  // Every stretch that is long enough holds one of these probes, so most of a crowded line is never looked at.
  const stretches: [number, number][] = [];
  for (let probe = shortest - 1; probe >= 0 && probe < length; probe += shortest) {
    if (!isClear(probe)) continue;
    let start = probe;
    while (start > 0 && isClear(start - 1)) start--;
    while (probe < length && isClear(probe)) probe++;
    if (probe - start >= shortest) stretches.push([Math.max(0, start - JOINT), Math.min(length, probe + JOINT)]);
  }
  for (const [start, end] of stretches) for (let at = start; at < end; at++) pen.dot(xs[at] ?? 0, ys[at] ?? 0, width);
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
