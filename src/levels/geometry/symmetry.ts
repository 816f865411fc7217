import type { Size } from "../../grid/geometry.ts";

export interface Symmetry {
  readonly leftRight: boolean;
  readonly topBottom: boolean;
}

/** From a recipe's number: 1 none, 2 left-right, 3 top-bottom, 4 both. */
export function symmetryOf(code: number): Symmetry {
  return { leftRight: code === 2 || code === 4, topBottom: code === 3 || code === 4 };
}

/** A cell and its mirror images. One on an axis is listed more than once. */
export function imagesOf({ width, height }: Size, { leftRight, topBottom }: Symmetry, cell: number): number[] {
  const x = cell % width;
  const y = (cell - x) / width;
  const images = leftRight ? [cell, cell - x + width - 1 - x] : [cell];
  return topBottom ? [...images, ...images.map((image) => image + (height - 1 - 2 * y) * width)] : images;
}

/** The image of a cell that comes first, which is the one in the part that was built. */
export function originalOf(size: Size, symmetry: Symmetry, cell: number): number {
  return Math.min(...imagesOf(size, symmetry, cell));
}
