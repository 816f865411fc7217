import { addTo } from "../../protocol/grouping.ts";
import { partition } from "../carving/partition.ts";
import type { Rect } from "../geometry.ts";
import type { Random } from "../random.ts";

/** A wall and three cells. */
export const SMALLEST_PLOT = 4;
const DETOURS_TRIED = 4;

/** The ground that one room may use. One cell of wall parts it from each neighbour. */
export interface Plot extends Rect {
  readonly neighbours: Plot[];
  isTaken: boolean;
}

/** Cuts `rect`, whose top row and left column stay wall, into plots of uneven sizes. */
export function plotsOf(rect: Rect, count: number, random: Random): Plot[] {
  const side = Math.sqrt((rect.width * rect.height) / count);
  const least = (share: number): number => Math.max(SMALLEST_PLOT, Math.floor(side * share));
  const plots = partition(rect, count, { width: least(0.7), height: least(0.6) }, random).map(
    ({ x, y, width, height }): Plot => ({
      x: x + 1,
      y: y + 1,
      width: width - 1,
      height: height - 1,
      neighbours: [],
      isTaken: false,
    }),
  );
  const [byLeft, byTop] = [new Map<number, Plot[]>(), new Map<number, Plot[]>()];
  for (const plot of plots) {
    addTo(byLeft, plot.x, plot);
    addTo(byTop, plot.y, plot);
  }
  const meet = (one: Plot, other: Plot): void => {
    one.neighbours.push(other);
    other.neighbours.push(one);
  };
  for (const plot of plots) {
    const { x, y, width, height } = plot;
    for (const other of byLeft.get(x + width + 1) ?? [])
      if (Math.min(y + height, other.y + other.height) - Math.max(y, other.y) >= 2) meet(plot, other);
    for (const other of byTop.get(y + height + 1) ?? [])
      if (Math.min(x + width, other.x + other.width) - Math.max(x, other.x) >= 2) meet(plot, other);
  }
  return plots;
}

function freeNeighbour(plot: Plot, random: Random): Plot | undefined {
  return random.pick(plot.neighbours.filter(({ isTaken }) => !isTaken));
}

/**
 * Takes a ring of about `size` plots, and gives them in order after `start`, which is taken already. It begins as a
 * pair, and grows by detours: one or two free plots take the place of a link. Under two plots are no ring.
 */
export function takeRing(start: Plot, size: number, random: Random): Plot[] {
  const second = freeNeighbour(start, random);
  if (second === undefined) return [];
  second.isTaken = true;
  const ring = [start, second];
  for (let tries = 0; ring.length < size && tries < DETOURS_TRIED * ring.length; tries++) {
    const index = random.int(0, ring.length - 1);
    const detour = detourOf(ring[index] ?? start, ring[index + 1] ?? start, random);
    for (const plot of detour) plot.isTaken = true;
    ring.splice(index + 1, 0, ...detour);
  }
  return ring.slice(1);
}

function detourOf(from: Plot, to: Plot, random: Random): Plot[] {
  const found: Plot[][] = [];
  for (const first of from.neighbours) {
    if (first.isTaken) continue;
    for (const second of first.neighbours) {
      if (second === to) found.push([first]);
      else if (!second.isTaken && second.neighbours.includes(to)) found.push([first, second]);
    }
  }
  return random.pick(found) ?? [];
}

/** Takes a chain of so many plots that leads on from `start`, or none. */
export function takeChain(start: Plot, length: number, random: Random): Plot[] | undefined {
  const chain: Plot[] = [];
  while (chain.length < length) {
    const next = freeNeighbour(chain.at(-1) ?? start, random);
    if (next === undefined) return void release(chain);
    next.isTaken = true;
    chain.push(next);
  }
  return chain;
}

export function release(plots: readonly Plot[]): void {
  for (const plot of plots) plot.isTaken = false;
}
