import type { Sketch } from "../sketch.ts";

/**
 * For each cell, the orthogonal steps to the nearest of `sources`, through doors; -1 where there is no way. A cell
 * that is 1 in `closed` counts as solid.
 */
export function distancesFrom(sketch: Sketch, sources: readonly number[], closed?: Uint8Array): Int32Array {
  const { width, cells, solidPaints } = sketch;
  const area = cells.length;
  const distances = new Int32Array(area).fill(-1);
  const queue = new Int32Array(area);
  let tail = 0;

  function reach(cell: number, distance: number): void {
    if (distances[cell] !== -1 || solidPaints[cells[cell] ?? 0] === 1 || closed?.[cell] === 1) return;
    distances[cell] = distance;
    queue[tail++] = cell;
  }

  for (const source of sources) reach(source, 0);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head] ?? 0;
    const x = cell % width;
    const distance = (distances[cell] ?? 0) + 1;
    if (x > 0) reach(cell - 1, distance);
    if (x < width - 1) reach(cell + 1, distance);
    if (cell >= width) reach(cell - width, distance);
    if (cell + width < area) reach(cell + width, distance);
  }
  return distances;
}

/** The first cell with the greatest distance, or -1 if none was reached. */
export function farthest(distances: Int32Array): number {
  let best = -1;
  let greatest = -1;
  for (let cell = 0; cell < distances.length; cell++) {
    const distance = distances[cell] ?? -1;
    if (distance <= greatest) continue;
    greatest = distance;
    best = cell;
  }
  return best;
}
