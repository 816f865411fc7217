import type { Point } from "../geometry.ts";
import type { Pen } from "./pen.ts";

/** Its centre may lie between cells. */
export interface Ellipse extends Point {
  readonly radiusX: number;
  readonly radiusY: number;
}

/** A radius of r reaches r cells from the centre. The half cell added to it leaves no single cells sticking out. */
export function fillEllipse(pen: Pen, { x, y, radiusX, radiusY }: Ellipse): void {
  const bottom = Math.min(Math.floor(y + radiusY + 0.49), pen.sketch.height - 1);
  for (let row = Math.max(Math.ceil(y - radiusY - 0.49), 0); row <= bottom; row++) {
    const rise = (row - y) / (radiusY + 0.5);
    const reach = (radiusX + 0.49) * Math.sqrt(1 - rise * rise);
    pen.span(row, Math.ceil(x - reach), Math.floor(x + reach));
  }
}
