import type { Sketch } from "../sketch.ts";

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
