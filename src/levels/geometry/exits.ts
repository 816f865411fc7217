import { distancesFrom } from "../../grid/carving/distances.ts";
import { cellOf, pointAt } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import { FLOOR, WALL } from "../../grid/sketch.ts";
import type { Content } from "../../schema/definition.ts";
import { type LevelSketch, locksDoor } from "../placing.ts";
import { doorPaints } from "./repair.ts";

/** An entry or onward exit is at least this share of the greatest distance away from the other. */
const FAR = 0.9;
const SIDE_FAR = 0.3;
const TRIAL_STARTS = 6;

/** 1 for each door that is locked or hidden. Undefined when there is none. */
export function barriersOf(content: Content, sketch: LevelSketch): Uint8Array | undefined {
  const doors = doorPaints(content, sketch);
  const found = sketch.placements.filter(
    ({ x, y, spec }) => doors[sketch.get(x, y)] === 1 && (locksDoor(spec) || spec.hidden === true),
  );
  if (found.length === 0) return undefined;
  const barriers = new Uint8Array(sketch.cells.length);
  for (const barrier of found) barriers[cellOf(sketch, barrier)] = 1;
  return barriers;
}

/** Finds places for exits. Plain floor is best, then any open terrain, then what is protected. */
export class ExitPlaces {
  /** For each cell, 1 to 3 in that order, or 0 where no exit can go. */
  private readonly ranks: Uint8Array;

  constructor(
    private readonly content: Content,
    private readonly sketch: LevelSketch,
  ) {
    const { cells, protectedCells, solidPaints } = sketch;
    const doors = doorPaints(content, sketch);
    this.ranks = new Uint8Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) {
      const paint = cells[cell] ?? WALL;
      if (solidPaints[paint] === 1 || doors[paint] === 1 || (paint !== FLOOR && !sketch.isSafe(cell))) continue;
      this.ranks[cell] = protectedCells[cell] === 1 ? 3 : paint === FLOOR ? 1 : 2;
    }
    for (const point of [sketch.entry, sketch.exit, ...sketch.placements])
      if (point) this.ranks[cellOf(sketch, point)] = 0;
  }

  /** Gives the sketch an entry if it lacks one, and makes sure that the exit is elsewhere. */
  entry(random: Random): number | undefined {
    const { sketch } = this;
    const entry = sketch.entry ? cellOf(sketch, sketch.entry) : this.farEnd(random);
    if (entry === undefined) return undefined;
    sketch.entry ??= pointAt(sketch, entry);
    if (sketch.exit !== undefined && cellOf(sketch, sketch.exit) === entry) sketch.exit = undefined;
    return entry;
  }

  /** The end of the level that is far from its exit or, without one, from the other end. */
  private farEnd(random: Random): number | undefined {
    const { sketch } = this;
    const barriers = barriersOf(this.content, sketch);
    if (sketch.exit !== undefined && barriers === undefined) {
      return this.take(distancesFrom(sketch, [cellOf(sketch, sketch.exit)]), FAR, random);
    }
    // Of several starts, the one that reaches most is outside the jails and the sealed rooms.
    const trials = barriers === undefined && !sketch.protectedCells.includes(1) ? 1 : TRIAL_STARTS;
    const starts = this.candidates(new Int32Array(this.ranks.length), 0);
    let best: Int32Array | undefined;
    let most = 0;
    for (let trial = 0; trial < trials; trial++) {
      const start = random.pick(starts);
      if (start === undefined || (best?.[start] ?? -1) >= 0) continue;
      const distances = distancesFrom(sketch, [start], barriers);
      const size = trials === 1 ? 1 : countReached(distances);
      if (size > most) [best, most] = [distances, size];
    }
    return best && this.take(best, FAR, random);
  }

  onward(fromEntry: Int32Array, random: Random): number | undefined {
    return this.take(fromEntry, FAR, random);
  }

  side(fromEntry: Int32Array, random: Random): number | undefined {
    return this.take(fromEntry, SIDE_FAR, random);
  }

  /** A cell that was drawn with this terrain and is no exit yet. */
  drawnAs(terrain: string | undefined, fromEntry: Int32Array): number | undefined {
    const { cells, palette } = this.sketch;
    const paint = palette.findIndex(({ name }) => name === terrain);
    if (paint < 0) return undefined;
    const cell = cells.findIndex((it, at) => it === paint && this.ranks[at] !== 0 && (fromEntry[at] ?? -1) >= 0);
    if (cell < 0) return undefined;
    this.ranks[cell] = 0;
    return cell;
  }

  private take(distances: Int32Array, share: number, random: Random): number | undefined {
    const cell = random.pick(this.candidates(distances, share));
    if (cell !== undefined) this.ranks[cell] = 0;
    return cell;
  }

  /** The cells of the best rank that are at least this share of the way to its farthest. */
  private candidates(distances: Int32Array, share: number): Int32Array {
    const { ranks } = this;
    const greatest = [-1, -1, -1, -1];
    for (let cell = 0; cell < ranks.length; cell++) {
      const rank = ranks[cell] ?? 0;
      if (rank > 0 && (distances[cell] ?? -1) > (greatest[rank] ?? 0)) greatest[rank] = distances[cell] ?? -1;
    }
    const [, floor = -1, open = -1, guarded = -1] = greatest;
    // Floor wins only if it reaches nearly as far from the start as other open terrain does.
    const rank = floor >= 0 && floor >= open * FAR ? 1 : open >= 0 ? 2 : 3;
    if (Math.max(floor, open, guarded) < 0) return new Int32Array(0);
    const least = Math.ceil((greatest[rank] ?? 0) * share);
    const found = new Int32Array(ranks.length);
    let count = 0;
    for (let cell = 0; cell < ranks.length; cell++) {
      if ((distances[cell] ?? -1) >= least && ranks[cell] === rank) found[count++] = cell;
    }
    return found.subarray(0, count);
  }
}

function countReached(distances: Int32Array): number {
  let count = 0;
  for (let cell = 0; cell < distances.length; cell++) if (distances[cell] !== -1) count++;
  return count;
}
