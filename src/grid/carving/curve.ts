import type { Point } from "../geometry.ts";

/** A straight piece of a curve is about this many cells long. */
const PIECE = 2;

/** Points along a smooth curve (a Catmull-Rom spline) that passes through each of `points`. */
export function curveThrough(points: readonly Point[]): Point[] {
  const curve = points.slice(0, 1);
  for (const [index, from] of points.entries()) {
    const to = points[index + 1];
    if (to === undefined) break;
    const before = points[index - 1] ?? from;
    const after = points[index + 2] ?? to;
    const pieces = Math.ceil((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / PIECE);
    for (let piece = 1; piece < pieces; piece++) {
      const along = piece / pieces;
      curve.push({
        x: blend(before.x, from.x, to.x, after.x, along),
        y: blend(before.y, from.y, to.y, after.y, along),
      });
    }
    curve.push(to);
  }
  return curve;
}

function blend(before: number, from: number, to: number, after: number, along: number): number {
  const cubic = 3 * (from - to) + after - before;
  const square = 2 * before - 5 * from + 4 * to - after;
  return from + (along * (to - before + along * (square + along * cubic))) / 2;
}
