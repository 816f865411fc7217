import { DIRECTIONS, DX, DY, isWrongWay, ONE_WAY } from "./cells.ts";
import { canEnter, COSTLY_STEPS, costOf, type Ground } from "./ground.ts";

/** A power of two, and more than any one cell can cost. */
const BUCKETS = 128;
const NONE = -1;
/** Stands for a direction, at the goal. */
const NOWHERE = 8;

/** For a cell that was reached in each direction, one bit for each neighbour that the cell before it does not touch. */
const ONWARD = Uint8Array.from({ length: NOWHERE + 1 }, (_, came) =>
  DIRECTIONS.reduce((bits, { dx, dy }, direction) => {
    const isNew = came === NOWHERE || Math.abs(dx + (DX[came] ?? 0)) > 1 || Math.abs(dy + (DY[came] ?? 0)) > 1;
    return isNew ? bits | (1 << direction) : bits;
  }, 0),
);

/**
 * The cost of the cheapest way from each cell to one goal, for grids of one size. It floods only as far as it is asked,
 * and reads the ground as it goes, so reset it when that changes.
 */
export class CostMap {
  private ground: Ground | undefined;
  private goal = 0;
  /** A cell's cost is known when it is not `NONE`. */
  private readonly costs: Int32Array;
  /** Every cell that costs this much or less is known. */
  private frontier = 0;
  private waiting = 0;
  /** Dial's queue: for each cost, a list of the cells whose neighbours have it, linked through `links`. */
  private readonly buckets = new Int32Array(BUCKETS);
  private readonly links: Int32Array;
  private readonly directions: Uint8Array;
  /** The range of cells that it has spread from, so that a reset clears only their rows. */
  private lowest = 0;
  private highest: number;

  private readonly around: Int32Array;

  constructor(width: number, height: number) {
    const cells = width * height;
    this.around = Int32Array.from(DX, (dx, direction) => dx + (DY[direction] ?? 0) * width);
    this.costs = new Int32Array(cells);
    this.links = new Int32Array(cells);
    this.directions = new Uint8Array(cells);
    this.highest = cells - 1;
  }

  /** The goal's own cell costs one step, and only its one way can bar it. */
  reset(ground: Ground, goal: number): void {
    this.costs.fill(NONE, Math.max(0, this.lowest - ground.width - 1), this.highest + ground.width + 2);
    this.buckets.fill(NONE);
    this.ground = ground;
    this.goal = this.lowest = this.highest = this.buckets[1] = goal;
    this.costs[goal] = this.frontier = 0;
    this.links[goal] = NONE;
    this.directions[goal] = NOWHERE;
    this.waiting = 1;
  }

  /** For a cell that can be entered, and without its own cost. Infinity when there is no way. */
  from(cell: number): number {
    const { costs, ground } = this;
    while (costs[cell] === NONE && this.waiting > 0 && ground !== undefined) this.widen(ground);
    const cost = costs[cell] ?? NONE;
    return cost === NONE ? Infinity : cost;
  }

  /** The next cell of a cheapest way: of several, the nearest to the goal as the crow flies. */
  next(cell: number): number | undefined {
    const { costs, ground, goal } = this;
    const cost = this.from(cell);
    if (ground === undefined || cost === Infinity) return undefined;
    const { width, height } = ground;
    const cellY = (cell / width) | 0;
    const cellX = cell - cellY * width;
    const goalY = (goal / width) | 0;
    const goalX = goal - goalY * width;
    let best: number | undefined;
    let nearest = Infinity;
    for (let direction = 0; direction < 8; direction++) {
      const x = cellX + (DX[direction] ?? 0);
      const y = cellY + (DY[direction] ?? 0);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const next = y * width + x;
      if (isWrongWay(ground, next, x - cellX, y - cellY)) continue;
      if (next === goal) return goal;
      const rest = costs[next] ?? NONE;
      if (rest === NONE || rest >= cost || rest + costOf(ground, next) !== cost) continue;
      const nearness = (goalX - x) * (goalX - x) + (goalY - y) * (goalY - y);
      if (nearness >= nearest) continue;
      best = next;
      nearest = nearness;
    }
    return best;
  }

  /** Costs lie on cells and not between them, so the first way that reaches a cell is its cheapest. */
  private widen(ground: Ground): void {
    const { costs, buckets, links, directions, around } = this;
    const { width, height, flags, blocked, costly, tolls } = ground;
    const cost = ++this.frontier;
    let { waiting, lowest, highest } = this;
    for (let cell = buckets[cost & (BUCKETS - 1)] ?? NONE; cell !== NONE; cell = links[cell] ?? NONE) {
      waiting--;
      const cellY = (cell / width) | 0;
      const cellX = cell - cellY * width;
      const isInner = cellX > 1 && cellY > 1 && cellX < width - 2 && cellY < height - 2;
      const isOneWay = ((flags[cell] ?? 0) & ONE_WAY) !== 0;
      if (cell < lowest) lowest = cell;
      if (cell > highest) highest = cell;
      for (let onward = ONWARD[directions[cell] ?? NOWHERE] ?? 0; onward !== 0; onward &= onward - 1) {
        const direction = 31 - Math.clz32(onward & -onward);
        const next = cell + (around[direction] ?? 0);
        if (!isInner && !canEnter(ground, cellX + (DX[direction] ?? 0), cellY + (DY[direction] ?? 0))) continue;
        if (costs[next] !== NONE) continue;
        const flag = flags[next] ?? 0;
        if ((flag & blocked) !== 0) continue;
        if (isOneWay && isWrongWay(ground, cell, -(DX[direction] ?? 0), -(DY[direction] ?? 0))) continue;
        const bucket = (cost + ((flag & costly) === 0 ? 1 : COSTLY_STEPS) + (tolls[next] ?? 0)) & (BUCKETS - 1);
        costs[next] = cost;
        // A one-way cell has not reached all that it touches.
        directions[next] = isOneWay ? NOWHERE : direction;
        links[next] = buckets[bucket] ?? NONE;
        buckets[bucket] = next;
        waiting++;
      }
    }
    buckets[cost & (BUCKETS - 1)] = NONE;
    this.waiting = waiting;
    this.lowest = lowest;
    this.highest = highest;
  }
}
