import { type Cells, OPAQUE } from "./cells.ts";

/** A disc that is a little generous, so that it has no single cells sticking out. */
export function withinRadius(dx: number, dy: number, radius: number): boolean {
  return dx * dx + dy * dy <= radius * radius + radius;
}

/** A quarter of the view, in its own terms: `depth` leads away from the viewer, and `column` across. */
interface Quadrant {
  readonly flags: Uint8Array;
  readonly out: Int32Array;
  readonly origin: number;
  readonly radius: number;
  depthStride: number;
  columnStride: number;
  maxDepth: number;
  minColumn: number;
  maxColumn: number;
  count: number;
}

/**
 * Symmetric shadowcasting, after Albert Ford: an open cell is seen when its centre is, and a wall when any of it is.
 * Writes the indices of the visible cells to `out`, some of them twice, and returns how many it wrote. `out` must hold
 * 2 × area + 8.
 */
export function fieldOfView(cells: Cells, x: number, y: number, radius: number, out: Int32Array): number {
  const { width, height, flags } = cells;
  const origin = y * width + x;
  out[0] = origin;
  const quadrant: Quadrant = {
    flags,
    out,
    origin,
    radius,
    depthStride: 0,
    columnStride: 1,
    maxDepth: 0,
    minColumn: -x,
    maxColumn: width - 1 - x,
    count: 1,
  };
  scanQuadrant(quadrant, -width, y);
  scanQuadrant(quadrant, width, height - 1 - y);
  quadrant.columnStride = width;
  quadrant.minColumn = -y;
  quadrant.maxColumn = height - 1 - y;
  scanQuadrant(quadrant, -1, x);
  scanQuadrant(quadrant, 1, width - 1 - x);
  return quadrant.count;
}

function scanQuadrant(quadrant: Quadrant, depthStride: number, cellsToEdge: number): void {
  quadrant.depthStride = depthStride;
  quadrant.maxDepth = Math.min(cellsToEdge, Math.floor(quadrant.radius));
  scan(quadrant, 1, -1, 1, 1, 1);
}

/** Scans the row at `depth` between two slopes. They are fractions of integers, so that ties are exact. */
function scan(quadrant: Quadrant, depth: number, low: number, lowPer: number, high: number, highPer: number): void {
  if (depth > quadrant.maxDepth) return;
  const { flags, out, radius, columnStride } = quadrant;
  const row = quadrant.origin + depth * quadrant.depthStride;
  const first = Math.max(quadrant.minColumn, Math.floor((2 * depth * low + lowPer) / (2 * lowPer))) | 0;
  const last = Math.min(quadrant.maxColumn, Math.ceil((2 * depth * high - highPer) / (2 * highPer))) | 0;
  let inLight = false;
  for (let column = first; column <= last; column++) {
    const cell = row + column * columnStride;
    const opaque = ((flags[cell] ?? 0) & OPAQUE) !== 0;
    if (opaque && inLight) scan(quadrant, depth + 1, low, lowPer, 2 * column - 1, 2 * depth);
    if (!opaque && !inLight && column > first) {
      low = 2 * column - 1;
      lowPer = 2 * depth;
    }
    inLight = !opaque;
    const seen = opaque || (column * lowPer >= depth * low && column * highPer <= depth * high);
    if (seen && withinRadius(depth, column, radius)) out[quadrant.count++] = cell;
  }
  if (inLight) scan(quadrant, depth + 1, low, lowPer, high, highPer);
}

/**
 * Whether two cells see each other, at any distance. For a cell that is not opaque it agrees with `fieldOfView`: the
 * line between the centres may graze walls on one of its sides, but not on both.
 */
export function lineOfSight({ width, flags }: Cells, x0: number, y0: number, x1: number, y1: number): boolean {
  const across = Math.abs(x1 - x0);
  const down = Math.abs(y1 - y0);
  const xStride = x1 < x0 ? -1 : 1;
  const yStride = y1 < y0 ? -width : width;
  const depth = Math.max(across, down);
  const drift = Math.min(across, down);
  const depthStride = across > down ? xStride : yStride;
  const columnStride = across > down ? yStride : xStride;

  let cell = y0 * width + x0;
  // How far the line is from the centre of `cell`, where `depth` is half a cell.
  let offset = 0;
  let grazedNear = false;
  let grazedFar = false;
  for (let step = 1; step < depth; step++) {
    cell += depthStride;
    offset += 2 * drift;
    if (offset > depth) {
      cell += columnStride;
      offset -= 2 * depth;
    }
    const opaque = ((flags[cell] ?? 0) & OPAQUE) !== 0;
    if (offset === depth) {
      grazedNear ||= opaque;
      grazedFar ||= ((flags[cell + columnStride] ?? 0) & OPAQUE) !== 0;
      if (grazedNear && grazedFar) return false;
    } else if (opaque) {
      return false;
    }
  }
  return true;
}
