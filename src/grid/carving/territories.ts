import type { Random } from "../random.ts";
import type { Sketch } from "../sketch.ts";
import { findRegions } from "./regions.ts";

/**
 * The open regions of a sketch, all growing into the rock at once, one cell a round. None grows into a protected cell,
 * nor into the border unless the sketch is borderless. A region that is protected throughout takes no part.
 */
export class Territories {
  readonly regions: number;
  /** How many of them take part. */
  readonly growing: number;
  private readonly owners: Int32Array;
  private readonly takesPart: Uint8Array;
  private readonly depths: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;
  /** Meetings with a cell that was only just reached. Their tunnel is one cell longer, so they wait their turn. */
  private readonly later: [number, number][] = [];

  /** `random` decides between tunnels that are equally short. */
  constructor(
    private readonly sketch: Sketch,
    random: Random | undefined,
  ) {
    const { labels, sizes } = findRegions(sketch);
    const area = labels.length;
    this.regions = sizes.length;
    this.owners = labels;
    this.takesPart = new Uint8Array(sizes.length);
    for (let cell = 0; cell < area; cell++) {
      const region = labels[cell] ?? -1;
      if (region >= 0 && sketch.protectedCells[cell] === 0) this.takesPart[region] = 1;
    }
    this.growing = this.takesPart.reduce((sum, one) => sum + one, 0);

    const needed = this.growing > 1 ? area : 0;
    this.depths = new Int32Array(needed);
    this.cameFrom = new Int32Array(needed);
    this.queue = new Int32Array(needed);
    for (let cell = 0; cell < needed; cell++) {
      const region = labels[cell] ?? -1;
      if (region >= 0 && this.takesPart[region] === 1) this.queue[this.tail++] = cell;
    }
    random?.shuffle(this.queue.subarray(0, this.tail));
  }

  get isFullGrown(): boolean {
    return this.head === this.tail;
  }

  ownerOf(cell: number): number {
    return this.owners[cell] ?? -1;
  }

  /** Whether a cell was rock when growth began. */
  wasRock(cell: number): boolean {
    return this.depths[cell] !== 0;
  }

  /** One round. Reports each pair of neighbouring cells that have different owners, shortest tunnels first. */
  grow(meet: (cell: number, other: number) => void): void {
    const { width, height } = this.sketch;
    for (const end = this.tail; this.head < end; this.head++) {
      const cell = this.queue[this.head] ?? 0;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      if (x > 0) this.reach(cell, x - 1, y, meet);
      if (x < width - 1) this.reach(cell, x + 1, y, meet);
      if (y > 0) this.reach(cell, x, y - 1, meet);
      if (y < height - 1) this.reach(cell, x, y + 1, meet);
    }
    for (const [cell, other] of this.later.splice(0)) meet(cell, other);
  }

  /** The cells through a meeting, from an open cell at one end, through rock, to an open cell at the other. */
  tunnel(cell: number, other: number): number[] {
    return [...this.wayBack(cell).toReversed(), ...this.wayBack(other)];
  }

  private wayBack(from: number): number[] {
    const way = [from];
    for (let cell = from; !this.sketch.isOpen(cell);) way.push((cell = this.cameFrom[cell] ?? 0));
    return way;
  }

  private reach(cell: number, x: number, y: number, meet: (cell: number, other: number) => void): void {
    const { sketch, owners, depths } = this;
    const next = y * sketch.width + x;
    const owner = owners[cell] ?? 0;
    const rival = owners[next] ?? 0;
    if (rival === owner) return;
    const depth = depths[cell] ?? 0;
    if (rival === -1) {
      const onBorder = x === 0 || y === 0 || x === sketch.width - 1 || y === sketch.height - 1;
      if (sketch.protectedCells[next] === 1 || (onBorder && !sketch.borderless)) return;
      owners[next] = owner;
      depths[next] = depth + 1;
      this.cameFrom[next] = cell;
      this.queue[this.tail++] = next;
    } else if (this.takesPart[rival] === 1) {
      const rivalDepth = depths[next] ?? 0;
      if (rivalDepth > depth) this.later.push([cell, next]);
      else if (rivalDepth === depth) meet(cell, next);
    }
  }
}
