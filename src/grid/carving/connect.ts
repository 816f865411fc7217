import type { Random } from "../random.ts";
import { FLOOR, type Sketch } from "../sketch.ts";
import { findRegions } from "./regions.ts";

export interface Variety {
  /** Chooses among tunnels that are equally short. */
  readonly random: Random;
  /** The chance of a tunnel between two neighbours that are joined already by way of others. */
  readonly loops: number;
}

/** Which regions have been joined so far. */
class Groups {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).map((_, region) => region);
  }

  find(region: number): number {
    const { parents } = this;
    while (parents[region] !== region) region = parents[region] = parents[parents[region] ?? 0] ?? 0;
    return region;
  }

  /** False if they were joined already. */
  join(one: number, other: number): boolean {
    const root = this.find(one);
    const otherRoot = this.find(other);
    this.parents[otherRoot] = root;
    return root !== otherRoot;
  }
}

/**
 * Joins the open regions with the shortest orthogonal tunnels of `paint`. It digs no protected cell, nor the border
 * unless the sketch is borderless, and leaves alone a region that is protected throughout. Returns whether all others
 * are joined.
 *
 * All regions grow into the rock at once, and a tunnel is dug where two that are still apart first meet, so the time is
 * linear in the area however many regions there are.
 */
export function connect(sketch: Sketch, paint: number = FLOOR, variety?: Variety): boolean {
  const { width, height, cells, protectedCells } = sketch;
  const { labels: owners, sizes } = findRegions(sketch);
  if (sizes.length < 2) return true;
  const area = cells.length;

  const wanted = new Uint8Array(sizes.length);
  for (let cell = 0; cell < area; cell++) {
    const region = owners[cell] ?? -1;
    if (region >= 0 && protectedCells[cell] === 0) wanted[region] = 1;
  }
  let apart = wanted.reduce((sum, one) => sum + one, 0);

  const queue = new Int32Array(area);
  let tail = 0;
  for (let cell = 0; cell < area; cell++) {
    const region = owners[cell] ?? -1;
    if (region >= 0 && wanted[region] === 1) queue[tail++] = cell;
  }
  variety?.random.shuffle(queue.subarray(0, tail));

  const loops = variety?.loops ?? 0;
  const neighbours = new Set<number>();
  const groups = new Groups(sizes.length);
  const cameFrom = new Int32Array(area);
  const depths = new Int32Array(area);
  const margin = sketch.borderless ? 0 : 1;
  /** Meetings with a cell that was only just reached. They make a tunnel one cell longer, so they wait their turn. */
  const later: [number, number][] = [];

  function digBack(end: number): void {
    for (let cell = end; !sketch.isOpen(cell); cell = cameFrom[cell] ?? 0) cells[cell] = paint;
  }

  function isFirstMeeting(one: number, other: number): boolean {
    const known = neighbours.size;
    return neighbours.add(Math.min(one, other) * sizes.length + Math.max(one, other)).size > known;
  }

  function meet(cell: number, next: number): void {
    const one = owners[cell] ?? 0;
    const other = owners[next] ?? 0;
    const isLoop = loops > 0 && isFirstMeeting(one, other) && variety?.random.chance(loops) === true;
    if (groups.join(one, other)) apart--;
    else if (!isLoop) return;
    digBack(cell);
    digBack(next);
  }

  function grow(cell: number, x: number, y: number): void {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const next = y * width + x;
    const owner = owners[cell] ?? 0;
    const rival = owners[next] ?? 0;
    const depth = depths[cell] ?? 0;
    if (rival === -1) {
      if (protectedCells[next] === 1 || x < margin || y < margin || x >= width - margin || y >= height - margin) return;
      owners[next] = owner;
      cameFrom[next] = cell;
      depths[next] = depth + 1;
      queue[tail++] = next;
    } else if (rival !== owner && wanted[rival] === 1) {
      if ((depths[next] ?? 0) > depth) later.push([cell, next]);
      else meet(cell, next);
    }
  }

  for (let head = 0; head < tail && (apart > 1 || loops > 0);) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head] ?? 0;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      grow(cell, x - 1, y);
      grow(cell, x + 1, y);
      grow(cell, x, y - 1);
      grow(cell, x, y + 1);
    }
    for (const [cell, next] of later.splice(0)) meet(cell, next);
  }
  return apart <= 1;
}
