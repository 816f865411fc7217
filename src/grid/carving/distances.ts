import { bars } from "../../protocol/one-way.ts";
import { DX, DY, ONE_WAY } from "../cells.ts";
import type { Sketch } from "../sketch.ts";

/**
 * For each cell, the orthogonal steps to the nearest of `sources`, through doors; -1 where there is no way. A cell
 * that is 1 in `closed` counts as solid, and no step goes against a one-way cell.
 */
export function distancesFrom(sketch: Sketch, sources: readonly number[], closed?: Uint8Array): Int32Array {
  const { width, cells, solidPaints } = sketch;
  const area = cells.length;
  const distances = new Int32Array(area).fill(-1);
  const queue = new Int32Array(area);
  // 1 until a cell has been reached, so that each neighbour costs one read.
  const waiting = new Uint8Array(area);
  for (let cell = 0; cell < area; cell++) waiting[cell] = (solidPaints[cells[cell] ?? 0] ?? 1) ^ 1;
  if (closed !== undefined)
    for (let cell = closed.indexOf(1); cell >= 0; cell = closed.indexOf(1, cell + 1)) waiting[cell] = 0;

  let tail = 0;
  for (const source of sources) if (waiting[source] === 1) waiting[(queue[tail++] = source)] = 0;
  const ways = sketch.oneWays();
  const hasWays = ways.size > 0;
  for (const cell of ways.keys()) if (waiting[cell] === 1) waiting[cell] = ONE_WAY;
  for (let head = 0, distance = 0; head < tail; distance++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head] ?? 0;
      const x = cell % width;
      distances[cell] = distance;
      if (x > 0 && waiting[cell - 1] === 1) waiting[(queue[tail++] = cell - 1)] = 0;
      if (x < width - 1 && waiting[cell + 1] === 1) waiting[(queue[tail++] = cell + 1)] = 0;
      if (cell >= width && waiting[cell - width] === 1) waiting[(queue[tail++] = cell - width)] = 0;
      if (cell + width < area && waiting[cell + width] === 1) waiting[(queue[tail++] = cell + width)] = 0;
      for (let direction = 0; hasWays && direction < 4; direction++) {
        const dx = DX[direction] ?? 0;
        const dy = DY[direction] ?? 0;
        const next = cell + dy * width + dx;
        if (waiting[next] !== ONE_WAY || x + dx < 0 || x + dx >= width) continue;
        if (!bars(ways.get(next), dx, dy)) waiting[(queue[tail++] = next)] = 0;
      }
    }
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
