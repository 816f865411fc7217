import type { Random } from "../random.ts";
import { FLOOR, type Sketch } from "../sketch.ts";
import { DisjointSets } from "./disjoint-sets.ts";
import { Territories } from "./territories.ts";

export interface ConnectOptions {
  /** Chooses among tunnels that are equally short. */
  readonly random: Random;
  /** The chance of a tunnel between two neighbours that are joined already by way of others. */
  readonly loops: number;
  /** Prefers tunnels that touch nothing but their two ends, and meet those squarely, so that a door fits at each. */
  readonly doorways?: boolean;
}

/**
 * Joins the open regions with the shortest orthogonal tunnels of `paint`, which must be open. It digs no protected
 * cell, nor the border unless the sketch is borderless, and leaves alone a region that is protected throughout. Returns
 * whether all others are joined. Where the only way is over an `avoided` paint, it digs another.
 *
 * All regions grow into the rock at once, and a tunnel is dug where two that are still apart first meet, so the time is
 * linear in the area however many regions there are.
 */
export function connect(sketch: Sketch, paint: number = FLOOR, options?: ConnectOptions): boolean {
  const isJoined = joinRegions(sketch, paint, options);
  const avoided = sketch.palette.flatMap((each, index) => (each.avoided === true && index !== paint ? index : []));
  if (avoided.length === 0) return isJoined;
  for (const index of avoided) sketch.solidPaints[index] = 1;
  joinRegions(sketch, paint, options && { ...options, loops: 0 });
  for (const index of avoided) sketch.solidPaints[index] = 0;
  return isJoined;
}

function joinRegions(sketch: Sketch, paint: number, options: ConnectOptions | undefined): boolean {
  const territories = new Territories(sketch, options?.random);
  const groups = new DisjointSets(territories.regions);
  const loops = options?.loops ?? 0;
  /** For each pair of neighbours that have met, whether they are still due a tunnel of their own. */
  const dueLoop = new Map<number, boolean>();
  const awkward: [number, number][] = [];
  let fussy = options?.doorways === true;
  let apart = territories.growing;

  function meet(cell: number, next: number): void {
    const one = territories.ownerOf(cell);
    const other = territories.ownerOf(next);
    const pair = Math.min(one, other) * territories.regions + Math.max(one, other);
    if (loops > 0 && !dueLoop.has(pair)) dueLoop.set(pair, options?.random.chance(loops) === true);
    const needed = !groups.areJoined(one, other);
    if (!needed && dueLoop.get(pair) !== true) return;

    const tunnel = territories.tunnel(cell, next);
    if (fussy && !takesDoors(sketch, territories, tunnel)) {
      if (needed) awkward.push([cell, next]);
      return;
    }
    for (const dug of tunnel.slice(1, -1)) sketch.cells[dug] = paint;
    if (loops > 0) dueLoop.set(pair, false);
    if (groups.join(one, other)) apart--;
  }

  while (!territories.isFullGrown && (apart > 1 || loops > 0)) territories.grow(meet);
  fussy = false;
  for (const pair of dueLoop.keys()) dueLoop.set(pair, false);
  for (const [cell, next] of awkward) meet(cell, next);
  return apart <= 1;
}

function takesDoors(sketch: Sketch, territories: Territories, tunnel: readonly number[]): boolean {
  const { width } = sketch;
  const meetsSquarely = [tunnel, tunnel.toReversed()].every(
    ([end = 0, first = 0, second = 0]) => !territories.wasRock(end) && first - end === second - first,
  );
  let touching = 0;
  for (const cell of tunnel.slice(1, -1)) {
    for (const step of [1, -1, width, -width]) if (sketch.isOpen(cell + step)) touching++;
  }
  return meetsSquarely && touching === 2;
}
