import type { Rect, Size } from "../geometry.ts";
import { EMPTY, type PatternSets } from "./pattern-sets.ts";

/** A cell beyond the edge, or in a row that has not been opened yet. It takes no part. */
const CLOSED = -1;
/** What checking the four neighbours of a cell costs. */
const VISIT_WORK = 3;

/** For each cell, the set of patterns that it may still have. */
export class Wave {
  /** It has a margin of closed cells, so that the inner loop needs no check for edges. */
  private readonly cells: Int32Array;
  private readonly stride: number;
  private readonly steps: Int32Array;
  /** A ring of the cells whose neighbours are still to be checked. */
  private readonly queue: Int32Array;
  private readonly queued: Uint8Array;
  private head = 0;
  private tail = 0;
  /** Pairs of a cell and the set that it had, since the start of `tryNarrow`. */
  private readonly trail: number[] = [];
  private trailLength = 0;

  constructor(
    private readonly sets: PatternSets,
    { width, height }: Size,
  ) {
    this.stride = width + 1;
    this.cells = new Int32Array(this.stride * (height + 2)).fill(CLOSED);
    this.steps = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.queue = new Int32Array(1 << (32 - Math.clz32(this.cells.length)));
    this.queued = new Uint8Array(this.cells.length);
  }

  at(x: number, y: number): number {
    return this.cells[(y + 1) * this.stride + x] ?? CLOSED;
  }

  /** Whether a cell fits those above it and to its left. Opening a row can leave one that does not. */
  fitsEarlier(x: number, y: number): boolean {
    const fits = (earlier: number, direction: number): boolean =>
      earlier === CLOSED || this.sets.intersection(this.at(x, y), this.sets.beside(earlier, direction)) !== EMPTY;
    this.sets.work += 1;
    return fits(this.at(x - 1, y), 1) && fits(this.at(x, y - 1), 2);
  }

  /** Gives each cell of a rectangle the patterns of `set` that fit the cells around it. */
  open({ x: left, y: top, width, height }: Rect, set: number): void {
    for (let y = top; y < top + height; y++) {
      const start = (y + 1) * this.stride + left;
      this.cells.fill(set, start, start + width);
    }
    const around = (x: number, y: number): void => {
      if (this.at(x, y) !== CLOSED) this.enqueue((y + 1) * this.stride + x);
    };
    for (let x = left; x < left + width; x++) for (const y of [top - 1, top + height]) around(x, y);
    for (let y = top; y < top + height; y++) for (const x of [left - 1, left + width]) around(x, y);
    this.propagate(false);
  }

  /** Narrows a cell to the patterns of `set`, unless that leaves some cell with none. */
  tryNarrow(x: number, y: number, set: number): boolean {
    const { cells, trail } = this;
    const cell = (y + 1) * this.stride + x;
    const before = cells[cell] ?? EMPTY;
    const narrowed = this.sets.intersection(set, before);
    if (narrowed === EMPTY) return false;
    cells[cell] = narrowed;
    this.enqueue(cell);
    if (this.propagate(true)) return true;
    for (let at = this.trailLength - 2; at >= 0; at -= 2) cells[trail[at] ?? 0] = trail[at + 1] ?? EMPTY;
    cells[cell] = before;
    return false;
  }

  /** Sets a cell come what may. A neighbour that has no pattern to fit it stays as it is. */
  force(x: number, y: number, set: number): void {
    const cell = (y + 1) * this.stride + x;
    this.cells[cell] = set;
    this.enqueue(cell);
    this.propagate(false);
  }

  private enqueue(cell: number): void {
    if (this.queued[cell] === 1) return;
    this.queued[cell] = 1;
    this.queue[this.tail] = cell;
    this.tail = (this.tail + 1) & (this.queue.length - 1);
  }

  /** Takes from each cell what no longer fits its neighbours. If `strict`, it fails at the first contradiction. */
  private propagate(strict: boolean): boolean {
    const { sets, cells, steps, queue, queued, trail } = this;
    let fits = true;
    let visits = 0;
    let noted = 0;
    while (this.head !== this.tail) {
      const cell = queue[this.head] ?? 0;
      this.head = (this.head + 1) & (queue.length - 1);
      queued[cell] = 0;
      visits++;
      const set = cells[cell] ?? EMPTY;
      for (let direction = 0; direction < 4 && fits; direction++) {
        const next = cell + (steps[direction] ?? 0);
        const before = cells[next] ?? CLOSED;
        if (before === CLOSED) continue;
        const after = sets.intersection(before, sets.beside(set, direction));
        if (after === before) continue;
        if (after === EMPTY) {
          fits = !strict;
          continue;
        }
        trail[noted++] = next;
        trail[noted++] = before;
        cells[next] = after;
        this.enqueue(next);
      }
    }
    this.trailLength = noted;
    sets.work += visits * VISIT_WORK;
    return fits;
  }
}
