import type { Point } from "./geometry.ts";

/** The cells of a straight line in 8-way steps, with both of its ends. */
export function lineCells(x0: number, y0: number, x1: number, y1: number): Point[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  const points: Point[] = [{ x: x0, y: y0 }];
  for (let step = 1; step <= steps; step++) {
    // Rounding the position, not the offset, gives the same cells from either end.
    points.push({ x: x0 + Math.round(((x1 - x0) * step) / steps), y: y0 + Math.round(((y1 - y0) * step) / steps) });
  }
  return points;
}
