import { type Cells, DX, DY, DOOR, SOLID } from "./cells.ts";

const SEALED = SOLID | DOOR;

/** The next values, kept between calls so that a turn allocates nothing. It is all zeros outside `spread`. */
let next = new Float64Array(0);

/**
 * One step of diffusion, in place. Each cell gives an eighth of `rate` of its value to each neighbour that is neither
 * solid nor a closed door. Every cell then loses the share `decay`, and a value under `floor` becomes 0.
 */
export function spread(cells: Cells, values: Float32Array, rate: number, decay: number, floor: number): void {
  const { width, height, flags } = cells;
  const area = width * height;
  if (next.length < area) next = new Float64Array(area);
  const sums = next;

  for (let cell = 0; cell < area; cell++) {
    let value = values[cell] ?? 0;
    if (value === 0) continue;
    if (((flags[cell] ?? 0) & SEALED) === 0) {
      const share = (value * rate) / DX.length;
      const cellY = (cell / width) | 0;
      const cellX = cell - cellY * width;
      for (let direction = 0; direction < 8; direction++) {
        const x = cellX + (DX[direction] ?? 0);
        const y = cellY + (DY[direction] ?? 0);
        const neighbour = y * width + x;
        if (x < 0 || y < 0 || x >= width || y >= height || ((flags[neighbour] ?? 0) & SEALED) !== 0) continue;
        sums[neighbour] = (sums[neighbour] ?? 0) + share;
        value -= share;
      }
    }
    sums[cell] = (sums[cell] ?? 0) + value;
  }

  for (let cell = 0; cell < area; cell++) {
    const value = (sums[cell] ?? 0) * (1 - decay);
    values[cell] = value < floor ? 0 : value;
    sums[cell] = 0;
  }
}
