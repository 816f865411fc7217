import type { Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import { DOORWAY, FLOOR, type Sketch } from "../sketch.ts";
import type { Effort } from "./effort.ts";
import { Shapes } from "./shapes.ts";
import { Walks } from "./walks.ts";

const PLACES_TRIED = 14;
/** A lake lies over at least this share of open ground, so that it is seen. */
const LEAST_OPEN = 0.4;
/** The way from one shore to the next is at most this many times its width and height together. */
const DETOUR = 1.5;
/** What drawing a lake's shape and looking for its place cost for each of its cells. */
const SHAPE_WORK = 20;

export interface LakeOptions {
  readonly paint: number;
  /** The paint of the floor beside a lake. It must be open. */
  readonly shore: number;
  /** The width of the widest lake. */
  readonly size: number;
  /** How much of the area to cover. */
  readonly share: number;
}

/**
 * Lays lakes over rooms and rock alike, each only where all its shores stay joined by a way round it. Gives their
 * number. `area` must lie inside the border.
 */
export function addLakes(sketch: Sketch, area: Rect, options: LakeOptions, random: Random, effort: Effort): number {
  const { width, cells } = sketch;
  const { paint, shore, size, share } = options;
  const largest = { width: Math.min(size, area.width >> 1), height: Math.min(Math.ceil(size * 0.7), area.height >> 1) };
  if (Math.min(largest.width, largest.height) < 3) return 0;
  if (paint !== FLOOR) sketch.avoid(paint);
  const shapes = new Shapes(largest, random);
  const walks = new Walks(sketch);
  const pinned = sketch.pinnedCells();
  const steps = [-width, 1, width, -1];

  function suits(corner: number, offsets: readonly number[]): boolean {
    let open = 0;
    for (const offset of offsets) {
      if (pinned[corner + offset] === 1) return false;
      if (walks.isPassable(corner + offset)) open++;
    }
    return open >= LEAST_OPEN * offsets.length;
  }

  /** Floods these cells, unless that would cut the level. */
  function tryFlood(lake: readonly number[], detour: number): boolean {
    const drowned = lake.filter((cell) => walks.isPassable(cell));
    for (const cell of drowned) walks.setPassable(cell, false);
    const banks: number[] = [];
    for (const cell of lake) for (const step of steps) if (walks.isPassable(cell + step)) banks.push(cell + step);
    const before = walks.visited;
    const isSafe = banks.length > 0 && (paint === FLOOR || walks.areJoined(banks, detour / 2));
    effort.spend(walks.visited - before + 2 * lake.length);
    if (!isSafe) {
      for (const cell of drowned) walks.setPassable(cell, true);
      return false;
    }
    for (const cell of lake) {
      cells[cell] = paint;
      // Lakes lie apart, or a later one could drown the only bank of an earlier.
      pinned[cell] = 1;
    }
    for (const cell of banks) {
      // A door beside a lake has lost its wall, or leads nowhere.
      if (pinned[cell] === 0 && (cells[cell] === FLOOR || cells[cell] === DOORWAY)) cells[cell] = shore;
    }
    for (const cell of banks) pinned[cell] = 1;
    return true;
  }

  let wanted = share * area.width * area.height;
  let lakes = 0;
  // Few places take a large lake, so there are many more tries than lakes.
  for (let tries = Math.ceil((5 * wanted) / (largest.width * largest.height)); tries > 0 && wanted > 0; tries--) {
    const { xs, ys, ...shape } = shapes.blob(0.45);
    effort.spend(SHAPE_WORK * largest.width * largest.height);
    const offsets = xs.map((x, index) => (ys[index] ?? 0) * width + x);
    for (let places = 0; places < PLACES_TRIED; places++) {
      const left = area.x + random.int(0, area.width - shape.width);
      const top = area.y + random.int(0, area.height - shape.height);
      const corner = top * width + left;
      if (!suits(corner, offsets)) continue;
      const lake = offsets.map((offset) => corner + offset);
      if (!tryFlood(lake, DETOUR * (shape.width + shape.height))) continue;
      wanted -= lake.length;
      lakes++;
      effort.progress?.();
      break;
    }
  }
  return lakes;
}
