import type { Point } from "../geometry.ts";
import { cos, sin } from "../portable-math.ts";
import type { Ellipse } from "./ellipse.ts";

/** Points along the edge of an ellipse. Angles are in degrees, clockwise from the right. */
export function arcPoints({ x, y, radiusX, radiusY }: Ellipse, from: number, to: number): Point[] {
  const start = (from * Math.PI) / 180;
  const sweep = (Math.min(360, Math.max(-360, to - from)) * Math.PI) / 180;
  // Pieces of this angle stray from the true edge by a sixteenth of a cell at most.
  const pieces = Math.max(1, Math.ceil(Math.abs(sweep) * Math.sqrt(2 * Math.max(radiusX, radiusY, 1))));
  // Turning one point again and again spares two slow portable functions for each.
  const [turnCos, turnSin] = [cos(sweep / pieces), sin(sweep / pieces)];
  const points: Point[] = [];
  for (let piece = 0, across = cos(start), down = sin(start); piece <= pieces; piece++) {
    points.push({ x: x + radiusX * across, y: y + radiusY * down });
    const turned = across * turnCos - down * turnSin;
    down = across * turnSin + down * turnCos;
    across = turned;
  }
  return points;
}
