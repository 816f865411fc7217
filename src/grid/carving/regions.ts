import type { Point, Rect } from "../geometry.ts";
import { type Sketch, WALL } from "../sketch.ts";

export interface Regions {
  /** For each cell, the index of its region, or -1 where it is solid. */
  readonly labels: Int32Array;
  /** How many cells each region has. Regions are in the order of their first cells. */
  readonly sizes: readonly number[];
}

const UNLABELLED = -2;

/** The groups of open cells that are joined without a diagonal step. Doors count as open. */
export function findRegions({ width, cells, solidPaints }: Sketch): Regions {
  const area = cells.length;
  const labels = new Int32Array(area);
  for (let cell = 0; cell < area; cell++) labels[cell] = solidPaints[cells[cell] ?? 0] === 0 ? UNLABELLED : -1;

  const sizes: number[] = [];
  const stack = new Int32Array(area);
  for (let first = labels.indexOf(UNLABELLED); first >= 0; first = labels.indexOf(UNLABELLED, first)) {
    const label = sizes.length;
    let size = 0;
    let top = 0;
    labels[(stack[top++] = first)] = label;
    while (top > 0) {
      const cell = stack[--top] ?? 0;
      const x = cell % width;
      size++;
      if (x > 0 && labels[cell - 1] === UNLABELLED) labels[(stack[top++] = cell - 1)] = label;
      if (x < width - 1 && labels[cell + 1] === UNLABELLED) labels[(stack[top++] = cell + 1)] = label;
      if (cell >= width && labels[cell - width] === UNLABELLED) labels[(stack[top++] = cell - width)] = label;
      if (cell + width < area && labels[cell + width] === UNLABELLED) labels[(stack[top++] = cell + width)] = label;
    }
    sizes.push(size);
  }
  return { labels, sizes };
}

export interface Region extends Point {
  readonly size: number;
  readonly rect: Rect;
}

/** The regions, largest first, each with its first cell and the rectangle around it. */
export function listRegions(sketch: Sketch): Region[] {
  const { labels, sizes } = findRegions(sketch);
  const boxes: { x: number; y: number; left: number; right: number; bottom: number }[] = [];
  for (let y = 0, cell = 0; y < sketch.height; y++) {
    for (let x = 0; x < sketch.width; x++, cell++) {
      const label = labels[cell] ?? -1;
      if (label < 0) continue;
      const box = (boxes[label] ??= { x, y, left: x, right: x, bottom: y });
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.bottom = y;
    }
  }
  return boxes
    .map(({ x, y, left, right, bottom }, label) => ({
      x,
      y,
      size: sizes[label] ?? 0,
      rect: { x: left, y, width: right - left + 1, height: bottom - y + 1 },
    }))
    .toSorted((one, other) => other.size - one.size);
}

/** Walls up each region of fewer than `least` cells, but not the largest, nor one with a pinned cell. */
export function cull(sketch: Sketch, least: number): void {
  const { labels, sizes } = findRegions(sketch);
  const largest = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size), 0));
  const kept = sizes.map((size, label) => size >= least || label === largest);
  const pinned = sketch.pinnedCells();
  for (let cell = pinned.indexOf(1); cell >= 0; cell = pinned.indexOf(1, cell + 1)) {
    if (sketch.isOpen(cell)) kept[labels[cell] ?? 0] = true;
  }
  for (let cell = 0; cell < labels.length; cell++) {
    const label = labels[cell] ?? -1;
    if (label >= 0 && kept[label] === false) sketch.cells[cell] = WALL;
  }
}
