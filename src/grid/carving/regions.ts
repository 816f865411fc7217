import type { Point, Rect } from "../geometry.ts";
import { type Sketch, WALL } from "../sketch.ts";

export interface Regions {
  /** For each cell, the index of its region, or -1 where it is solid. */
  readonly labels: Int32Array;
  /** How many cells each region has. Regions are in the order of their first cells. */
  readonly sizes: readonly number[];
}

/** The groups of open cells that are joined without a diagonal step. Doors count as open. */
export function findRegions({ width, cells, solidPaints }: Sketch): Regions {
  // Runs of open cells are joined to those that they touch in the row above, which is far quicker than a flood.
  const starts: number[] = [];
  const ends: number[] = [];
  const parents: number[] = [];
  function rootOf(run: number): number {
    let root = run;
    while (parents[root] !== root) root = parents[root] = parents[parents[root] ?? 0] ?? 0;
    return root;
  }
  for (let row = 0, above = 0; row < cells.length; row += width) {
    const firstOfRow = starts.length;
    for (let cell = row, rowEnd = row + width; cell < rowEnd; cell++) {
      if (solidPaints[cells[cell] ?? 0] !== 0) continue;
      const start = cell;
      while (cell < rowEnd && solidPaints[cells[cell] ?? 0] === 0) cell++;
      const run = starts.push(start) - 1;
      ends.push(cell);
      parents.push(run);
      while (above < firstOfRow && (ends[above] ?? 0) + width <= start) above++;
      for (let other = above; other < firstOfRow && (starts[other] ?? 0) + width < cell; other++) {
        const one = rootOf(run);
        const two = rootOf(other);
        parents[Math.max(one, two)] = Math.min(one, two);
      }
    }
    above = firstOfRow;
  }

  const labels = new Int32Array(cells.length).fill(-1);
  const sizes: number[] = [];
  for (let run = 0; run < starts.length; run++) {
    const root = rootOf(run);
    const label = root === run ? sizes.push(0) - 1 : (labels[starts[root] ?? 0] ?? 0);
    const start = starts[run] ?? 0;
    const end = ends[run] ?? 0;
    for (let cell = start; cell < end; cell++) labels[cell] = label;
    sizes[label] = (sizes[label] ?? 0) + end - start;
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
