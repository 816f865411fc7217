import { bars } from "../protocol/one-way.ts";
import { type Cells, DX, DY } from "./cells.ts";

/**
 * Steps to the nearest of some goals, for grids of one size. It floods only as far as it is asked, and reads the flags
 * as it goes, so reset it when they change.
 */
export class DistanceMap {
  private flags: Uint8Array = new Uint8Array(0);
  private oneWays: Cells["oneWays"];
  private blocked = 0;
  /** A cell's distance is known when its mark is the current `flood`. */
  private flood = 1;
  private head = 0;
  private tail = 0;
  private readonly marks: Uint32Array;
  private readonly distances: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.marks = new Uint32Array(width * height);
    this.distances = new Int32Array(width * height);
    this.queue = new Int32Array(width * height);
  }

  /** How many cells it has visited since the last reset. */
  get visited(): number {
    return this.head;
  }

  /** `blocked` is a mask of flags. It does not apply to the goals. */
  reset(cells: Cells, goals: readonly number[], blocked: number): void {
    this.flags = cells.flags;
    this.oneWays = cells.oneWays?.size ? cells.oneWays : undefined;
    this.blocked = blocked;
    this.head = 0;
    this.tail = 0;
    if (++this.flood >= 0x3fff_fff0) {
      this.marks.fill(0);
      this.flood = 1;
    }
    for (const goal of goals) if (this.marks[goal] !== this.flood) this.reach(goal, 0);
  }

  /** -1 for a cell that is blocked or out of reach. */
  at(cell: number): number {
    const { marks, flood } = this;
    if (marks[cell] !== flood && ((this.flags[cell] ?? 0) & this.blocked) === 0) {
      while (marks[cell] !== flood && this.head < this.tail) this.expand(this.queue[this.head++] ?? 0);
    }
    return marks[cell] === flood ? (this.distances[cell] ?? -1) : -1;
  }

  /** The cells at most so many steps away, nearest first. The next reset overwrites the result. */
  within(steps: number): Int32Array {
    const stepsTo = (index: number): number => this.distances[this.queue[index] ?? 0] ?? 0;
    while (this.head < this.tail && stepsTo(this.head) < steps) this.expand(this.queue[this.head++] ?? 0);
    let end = this.tail;
    while (end > 0 && stepsTo(end - 1) > steps) end--;
    return this.queue.subarray(0, end);
  }

  private expand(cell: number): void {
    const { width, height, marks, flags, flood, blocked, oneWays } = this;
    const cellY = (cell / width) | 0;
    const cellX = cell - cellY * width;
    const distance = (this.distances[cell] ?? 0) + 1;
    for (let direction = 0; direction < 8; direction++) {
      const x = cellX + (DX[direction] ?? 0);
      const y = cellY + (DY[direction] ?? 0);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const next = y * width + x;
      if (marks[next] === flood || ((flags[next] ?? 0) & blocked) !== 0) continue;
      const way = oneWays?.get(next);
      // Like a lock, as one who is moved past it without opening it may have no way back.
      if (way === undefined || !(way.isShortcut || bars(way, x - cellX, y - cellY))) this.reach(next, distance);
    }
  }

  private reach(cell: number, distance: number): void {
    this.marks[cell] = this.flood;
    this.distances[cell] = distance;
    this.queue[this.tail++] = cell;
  }
}
