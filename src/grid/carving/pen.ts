import { clip, type Rect } from "../geometry.ts";
import type { Sketch } from "../sketch.ts";

/** Paints on a sketch during one operation. It clips what it draws, and counts the cells that change. */
export class Pen {
  changed = 0;

  constructor(
    readonly sketch: Sketch,
    readonly paint: number,
  ) {}

  /** By index, which must be on the sketch. */
  mark(cell: number): void {
    const { cells } = this.sketch;
    if (cells[cell] === this.paint) return;
    cells[cell] = this.paint;
    this.changed++;
  }

  /** The cells of a row from `left` to `right`, both included. */
  span(y: number, left: number, right: number): void {
    const { width, height } = this.sketch;
    if (y < 0 || y >= height) return;
    const last = y * width + Math.min(right, width - 1);
    for (let cell = y * width + Math.max(left, 0); cell <= last; cell++) this.mark(cell);
  }

  /** A square of `size` cells a side, around a cell. */
  dot(x: number, y: number, size: number): void {
    const before = (size - 1) >> 1;
    for (let row = 0; row < size; row++) this.span(y - before + row, x - before, x - before + size - 1);
  }

  /** Whether a `dot` would lie on or beside a cell that has the paint already. */
  touches(x: number, y: number, size: number): boolean {
    const { width, height, cells } = this.sketch;
    const before = ((size - 1) >> 1) + 1;
    const left = Math.max(x - before, 0);
    const right = Math.min(x - before + size + 1, width - 1);
    const bottom = Math.min(y - before + size + 1, height - 1);
    for (let row = Math.max(y - before, 0); row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (cells[row * width + column] === this.paint) return true;
    }
    return false;
  }

  fill(rect: Rect): void {
    const { x, y, width, height } = clip(rect, this.sketch);
    for (let row = y; row < y + height; row++) this.span(row, x, x + width - 1);
  }

  /** The outermost cells of a rectangle. */
  outline(rect: Rect): void {
    if (rect.width < 1 || rect.height < 1) return;
    this.fill({ ...rect, height: 1 });
    this.fill({ ...rect, y: rect.y + rect.height - 1, height: 1 });
    this.fill({ ...rect, width: 1 });
    this.fill({ ...rect, x: rect.x + rect.width - 1, width: 1 });
  }
}
