import type { Point } from "../protocol/command.ts";

export type { Point };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its top left cell. */
export interface Rect extends Point, Size {}

export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function cellOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

/** The cell at an index, which counts along each row in turn. */
export function pointAt({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** The part of a rectangle that lies on a grid. It may be empty. */
export function clip(rect: Rect, { width, height }: Size): Rect {
  const x = Math.min(Math.max(rect.x, 0), width);
  const y = Math.min(Math.max(rect.y, 0), height);
  return {
    x,
    y,
    width: Math.max(0, Math.min(rect.x + rect.width, width) - x),
    height: Math.max(0, Math.min(rect.y + rect.height, height) - y),
  };
}
