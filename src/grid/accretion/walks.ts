import { DisjointSets } from "../carving/disjoint-sets.ts";
import { DX, DY } from "../cells.ts";
import type { Sketch } from "../sketch.ts";

const BLOCKED = 0x7fff_ffff;

/** Short walks on a sketch, each of which costs only the cells that it visits. They keep off the border. */
export class Walks {
  /** The cells visited by all walks so far. */
  visited = 0;
  /** For each cell, the number of the last walk that reached it, or more than any if it cannot be walked on. */
  private readonly marks: Int32Array;
  private readonly queue: Int32Array;
  private walk = 0;

  constructor(private readonly sketch: Sketch) {
    const { width, height, cells } = sketch;
    const marks = Int32Array.from(sketch.palette, ({ solid, avoided }) => (solid || avoided ? BLOCKED : 0));
    this.marks = new Int32Array(cells.length).fill(BLOCKED);
    this.queue = new Int32Array(cells.length);
    for (let y = 1; y < height - 1; y++) {
      for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++)
        this.marks[cell] = marks[cells[cell] ?? 0] ?? 0;
    }
  }

  isPassable(cell: number): boolean {
    return this.marks[cell] !== BLOCKED;
  }

  setPassable(cell: number, passable: boolean): void {
    this.marks[cell] = passable ? 0 : BLOCKED;
  }

  /** Whether `goal` is within `steps` orthogonal steps of `start`. */
  reaches(start: number, goal: number, steps: number): boolean {
    const { marks, queue } = this;
    const { width } = this.sketch;
    const walk = ++this.walk;
    let head = 0;
    let tail = 0;
    marks[(queue[tail++] = start)] = walk;
    for (let distance = 0; distance < steps && head < tail && marks[goal] !== walk; distance++) {
      for (const end = tail; head < end; head++) {
        const cell = queue[head] ?? 0;
        if ((marks[cell - 1] ?? walk) < walk) marks[(queue[tail++] = cell - 1)] = walk;
        if ((marks[cell + 1] ?? walk) < walk) marks[(queue[tail++] = cell + 1)] = walk;
        if ((marks[cell - width] ?? walk) < walk) marks[(queue[tail++] = cell - width)] = walk;
        if ((marks[cell + width] ?? walk) < walk) marks[(queue[tail++] = cell + width)] = walk;
      }
    }
    this.visited += tail;
    return marks[goal] === walk;
  }

  /**
   * Whether walks of `steps` from all these cells at once join them all up. It stops as soon as some have walked out
   * all that they can reach, so finding that a room is cut off costs little.
   */
  areJoined(starts: readonly number[], steps: number): boolean {
    const { marks, queue } = this;
    const { width } = this.sketch;
    // Each start has a number of its own to mark cells with.
    const first = this.walk + 1;
    let tail = 0;
    for (const start of starts) if ((marks[start] ?? first) < first) marks[(queue[tail++] = start)] = ++this.walk;
    const groups = new DisjointSets(tail);
    let apart = tail;
    for (let distance = 0, head = 0; distance < steps && apart > 1; distance++) {
      for (const end = tail; head < end; head++) {
        const cell = queue[head] ?? 0;
        const own = first + groups.find((marks[cell] ?? first) - first);
        for (let side = 0; side < 4; side++) {
          const next = cell + (DX[side] ?? 0) + (DY[side] ?? 0) * width;
          const mark = marks[next] ?? BLOCKED;
          if (mark < first) marks[(queue[tail++] = next)] = own;
          else if (mark !== own && mark !== BLOCKED && groups.join(own - first, mark - first)) apart--;
        }
      }
      // This check costs as much as a step, so it is made only now and then.
      if (distance % 3 !== 2) continue;
      const walking: number[] = [];
      for (let index = head; index < tail && walking.length < apart; index++) {
        const root = groups.find((marks[queue[index] ?? 0] ?? first) - first);
        if (!walking.includes(root)) walking.push(root);
      }
      if (walking.length < apart) break;
    }
    this.visited += tail;
    return apart === 1;
  }
}
