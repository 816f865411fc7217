import type { Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import { DOORWAY, FLOOR, type Sketch, WALL } from "../sketch.ts";
import type { Effort } from "./effort.ts";
import { Walks } from "./walks.ts";

export interface ShortcutOptions {
  /** The two sides must be more than this many steps apart. */
  readonly distance: number;
  /** The thickest wall to go through. */
  readonly thickness: number;
  /** The chance that one has a door. */
  readonly doors: number;
}

/** Opens walls whose two sides are far apart on foot, and gives their number. `area` must lie inside the border. */
export function addShortcuts(
  sketch: Sketch,
  area: Rect,
  { distance, thickness, doors }: ShortcutOptions,
  random: Random,
  { spend, progress }: Effort,
): number {
  const { width, cells, protectedCells } = sketch;
  const [right, bottom] = [area.x + area.width, area.y + area.height];

  /** The length of a tunnel that starts on a cell, goes by `step`, touches nothing and ends at floor; or 0. */
  function lengthAt(start: number, step: number, room: number): number {
    const side = step === 1 ? width : 1;
    if (cells[start - step] !== FLOOR) return 0;
    for (let length = 1, cell = start; length <= thickness && length <= room; length++, cell += step) {
      if (cells[cell] !== WALL || cells[cell - side] !== WALL || cells[cell + side] !== WALL) return 0;
      if (protectedCells[cell] === 1) return 0;
      if (cells[cell + step] === FLOOR) return length;
    }
    return 0;
  }

  // By length, since a thin wall makes the neater shortcut. Each is twice its first cell, plus 1 if it runs down.
  const tunnels = Array.from({ length: thickness + 1 }, (): number[] => []);
  for (let y = area.y; y < bottom; y++) {
    for (let x = area.x, cell = y * width + x; x < right; x++, cell++) {
      if (cells[cell] !== WALL) continue;
      const across = lengthAt(cell, 1, right - x);
      const down = lengthAt(cell, width, bottom - y);
      if (across > 0) tunnels[across]?.push(2 * cell);
      if (down > 0) tunnels[down]?.push(2 * cell + 1);
    }
  }

  const walks = new Walks(sketch);
  const settled = new Uint8Array(2 * cells.length);
  let opened = 0;
  tunnels.forEach((ofLength, length) => {
    for (const tunnel of random.shuffle(ofLength)) {
      const start = tunnel >> 1;
      const step = tunnel & 1 ? width : 1;
      if (settled[tunnel] === 1 || lengthAt(start, step, length) !== length) continue;
      // The rest of this stretch of wall parts the same two places, so one walk answers for all of it.
      for (const side of step === 1 ? [width, -width] : [1, -1]) {
        for (let next = start + side; lengthAt(next, step, length) === length; next += side) {
          settled[2 * next + (tunnel & 1)] = 1;
        }
      }
      const [from, to] = [start - step, start + length * step];
      if (!walks.isPassable(from) || !walks.isPassable(to)) continue;
      const before = walks.visited;
      const isNear = walks.reaches(from, to, distance);
      spend(walks.visited - before);
      if (isNear) continue;
      for (let cell = start; cell < to; cell += step) {
        cells[cell] = FLOOR;
        walks.setPassable(cell, true);
      }
      if (random.chance(doors)) cells[start] = DOORWAY;
      opened++;
      progress?.();
    }
  });
  return opened;
}
