import { DX, DY, ONE_WAY, SOLID } from "./cells.ts";
import type { Point } from "./geometry.ts";
import { canEnter, COSTLY_STEPS, costOf, type Ground } from "./ground.ts";
import { fieldOfView } from "./sight.ts";

/** A cell this many steps from the threat is as safe as any. The map covers no more than that. */
export const HORIZON = 20;
/** How far a threat is taken to see. */
const SIGHT = 8;
/** Each step between a cell and the threat is worth a run of four, and from `FAR` on of two. */
const FAR = 12;
/** The run that any refuge is worth. */
const COVER = 24;
/** The steps that are added for passing at 1 and 2 steps from the threat. */
const REACH = [0, 3, 1];
/** A cell with this toll is held by someone who is not about to leave it. */
const BARRING_TOLL = 16;

/** The square round the threat, with a border that nothing enters, so that no loop has to check its bounds. */
const SIDE = 2 * HORIZON + 3;
const MIDDLE = (HORIZON + 1) * (SIDE + 1);
const AROUND = Int32Array.from(DX, (dx, direction) => dx + (DY[direction] ?? 0) * SIDE);
const BEST = worthOf(HORIZON) + COVER;

function worthOf(steps: number): number {
  return 2 * steps + 2 * Math.min(steps, FAR);
}

const queue = new Int32Array(SIDE * SIDE);
const inView = new Int32Array(2 * SIDE * SIDE + 8);

/**
 * Where to run from one threat, after Brogue. A refuge is a cell that the threat cannot see, and is worth more the
 * further it is on foot. A cell's safety is the best worth of a refuge less the cost of running there, so walking
 * uphill leads out of a corner, and past the threat if need be.
 */
export class SafetyMap {
  /** The threat's steps to each cell, up to `HORIZON`. */
  private readonly steps = new Uint8Array(SIDE * SIDE).fill(HORIZON);
  /** 0 for a cell that cannot be entered. */
  private readonly costs = new Uint8Array(SIDE * SIDE);
  private readonly safeties = new Uint8Array(SIDE * SIDE);
  /** Where the run from a cell ends, if that is elsewhere; else 0. */
  private readonly refuges = new Uint16Array(SIDE * SIDE);
  /** Whether the run from a cell ends behind something or at the horizon, and not merely beyond `SIGHT`. */
  private readonly covered = new Uint8Array(SIDE * SIDE).fill(1);
  private readonly left: number;
  private readonly top: number;

  constructor(ground: Ground, threat: Point) {
    this.left = threat.x - HORIZON - 1;
    this.top = threat.y - HORIZON - 1;
    const flags = this.cutOut(ground);
    // One that walks through walls is no safer for being in one.
    this.measureSteps(flags, ground.passesWalls ? 0 : SOLID);
    const seen = fieldOfView({ width: SIDE, height: SIDE, flags }, HORIZON + 1, HORIZON + 1, SIDE, inView);
    for (const cell of inView.subarray(0, seen)) this.covered[cell] = Number(this.steps[cell] === HORIZON);
    this.spread(flags, ground.costly);
  }

  /** The threat's, up to `HORIZON`. */
  stepsTo(point: Point): number {
    return this.steps[this.indexOf(point)] ?? HORIZON;
  }

  /** Whether the threat would take `HORIZON` steps or more to get there. */
  isFar(point: Point): boolean {
    return this.stepsTo(point) === HORIZON;
  }

  /** The best place to run to. Undefined for one who does better to stay. */
  refugeOf(point: Point): Point | undefined {
    const refuge = this.refuges[this.indexOf(point)];
    return refuge ? { x: this.left + (refuge % SIDE), y: this.top + Math.floor(refuge / SIDE) } : undefined;
  }

  /** Whether it is a refuge, or there is one to run to. */
  hasRefuge(point: Point): boolean {
    return (this.safeties[this.indexOf(point)] ?? BEST) > 0;
  }

  endsInCover(point: Point): boolean {
    return this.covered[this.indexOf(point)] !== 0;
  }

  /** How good a step between two neighbouring cells is. Undefined for one that leads to no more safety. */
  meritOf(from: Point, to: Point): number | undefined {
    const there = this.indexOf(to);
    const safety = this.safeties[there] ?? 0;
    const cost = this.costs[there] ?? 0;
    return cost > 0 && safety > (this.safeties[this.indexOf(from)] ?? BEST) ? safety - cost : undefined;
  }

  private indexOf(point: Point): number {
    const x = point.x - this.left;
    const y = point.y - this.top;
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? -1 : y * SIDE + x;
  }

  /** Fills in the costs, and gives the flags of the square. */
  private cutOut(ground: Ground): Uint8Array {
    const { left, top, costs } = this;
    const flags = new Uint8Array(SIDE * SIDE).fill(SOLID);
    for (let y = Math.max(0, top + 1); y < Math.min(ground.height, top + SIDE - 1); y++) {
      for (let x = Math.max(0, left + 1); x < Math.min(ground.width, left + SIDE - 1); x++) {
        const cell = y * ground.width + x;
        const index = (y - top) * SIDE + x - left;
        flags[index] = ground.flags[cell] ?? SOLID;
        // The map has no directions, so no run leads over a one-way cell.
        if (ground.oneWays !== undefined && ((flags[index] ?? 0) & ONE_WAY) !== 0) continue;
        if (canEnter(ground, x, y) && (ground.tolls[cell] ?? 0) < BARRING_TOLL) costs[index] = costOf(ground, cell);
      }
    }
    costs[MIDDLE] = 0;
    return flags;
  }

  private measureSteps(flags: Uint8Array, blocked: number): void {
    const { steps, costs } = this;
    steps[MIDDLE] = 0;
    queue[0] = MIDDLE;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head] ?? 0;
      const further = (steps[cell] ?? 0) + 1;
      if (further === HORIZON) break;
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + (AROUND[direction] ?? 0);
        if (steps[next] !== HORIZON || ((flags[next] ?? 0) & blocked) !== 0) continue;
        steps[next] = further;
        queue[tail++] = next;
        if (further < REACH.length && costs[next] !== 0) costs[next] = (costs[next] ?? 0) + (REACH[further] ?? 0);
      }
    }
  }

  /** Dijkstra's algorithm from every cell at once, the safest first. */
  private spread(flags: Uint8Array, costly: number): void {
    const { steps, costs, safeties, refuges, covered } = this;
    const bySafety = Array.from({ length: BEST + 1 }, (): number[] => []);
    for (let cell = 0; cell < costs.length; cell++) {
      const cost = costs[cell] ?? 0;
      const gap = steps[cell] ?? 0;
      if ((cost === 0 && gap === HORIZON) || (gap <= SIGHT && covered[cell] === 0)) continue;
      // A toll does not count, or a runner would be driven off its cell by having stood there.
      const risk =
        (gap < REACH.length ? (REACH[gap] ?? 0) : 0) + (((flags[cell] ?? 0) & costly) === 0 ? 0 : COSTLY_STEPS);
      const worth = Math.max(0, worthOf(gap) + COVER - risk);
      safeties[cell] = worth;
      if (cost > 0) bySafety[worth]?.push(cell);
    }
    for (let safety = BEST; safety > 0; safety--) {
      for (const cell of bySafety[safety] ?? []) {
        if (safeties[cell] !== safety) continue;
        const beside = safety - (costs[cell] ?? 0);
        for (let direction = 0; direction < 8; direction++) {
          const next = cell + (AROUND[direction] ?? 0);
          if (beside <= (safeties[next] ?? BEST)) continue;
          safeties[next] = beside;
          refuges[next] = refuges[cell] || cell;
          covered[next] = covered[cell] ?? 0;
          if (costs[next] !== 0) bySafety[beside]?.push(next);
        }
      }
    }
  }
}
