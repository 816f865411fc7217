import { DIRECTIONS } from "../cells.ts";
import type { Point, Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import type { Pen } from "./pen.ts";

export interface WalkOptions {
  readonly steps: number;
  /** The chance of a right-angled turn at each step. */
  readonly turn: number;
  readonly width: number;
  /** Ends the walk where it runs into paint like its own, so that many walks make a network and not a cavern. */
  readonly stop: boolean;
}

/** A random walk in orthogonal steps that stays in a rectangle, which must not be empty. Returns where it ends. */
export function walk(pen: Pen, start: Point, rect: Rect, options: WalkOptions, random: Random): Point {
  const { sketch, paint } = pen;
  const right = rect.x + rect.width - 1;
  const bottom = rect.y + rect.height - 1;
  let x = Math.min(Math.max(start.x, rect.x), right);
  let y = Math.min(Math.max(start.y, rect.y), bottom);
  let heading = random.int(0, 3);
  let blocked = false;
  const reach = (options.width >> 1) + 1;
  pen.dot(x, y, options.width);
  for (let step = 0; step < options.steps; step++) {
    if (blocked || random.chance(options.turn)) heading = (heading + (random.chance(0.5) ? 1 : 3)) & 3;
    const { dx, dy } = DIRECTIONS[heading] ?? { dx: 0, dy: 0 };
    blocked = x + dx < rect.x || y + dy < rect.y || x + dx > right || y + dy > bottom;
    if (blocked) continue;
    x += dx;
    y += dy;
    const met =
      options.stop &&
      (sketch.get(x + dx * reach, y + dy * reach) === paint ||
        (options.width === 1 && (sketch.get(x + dy, y + dx) === paint || sketch.get(x - dy, y - dx) === paint)));
    pen.dot(x, y, options.width);
    if (!met) continue;
    // A brush of even width reaches less far up and to the left.
    if (options.width % 2 === 0 && dx + dy < 0) pen.dot(x + dx, y + dy, options.width);
    break;
  }
  return { x, y };
}
