import { clip, type Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import type { Pen } from "./pen.ts";

export interface MazeOptions {
  /** The chance that a line turns where it could go straight on. */
  readonly turn: number;
  /** The chance, at each cell, that growth goes on from somewhere else. Low gives long lines, high many short ones. */
  readonly branch: number;
  /** Growth stops once it has painted this share of the rectangle. */
  readonly share: number;
}

const PAINTED = 1;
const FREE = 2;

/**
 * Grows lines one cell thick that branch but never touch, not even at a corner. They sprout from the cells in and around
 * the rectangle that have the pen's paint already, or else from a random one. Floor grown in rock is a maze with one
 * route between any two cells; wall grown in a room is a maze that never cuts the room apart.
 */
export function growMaze(pen: Pen, rect: Rect, { turn, branch, share }: MazeOptions, random: Random): void {
  const { sketch, paint } = pen;
  const { x: left, y: top, width, height } = clip(rect, sketch);
  if (width === 0 || height === 0) return;

  // A copy with a margin of two, so that looking around a cell needs no check for edges.
  const stride = width + 4;
  const states = new Uint8Array(stride * (height + 4));
  const steps = [1, stride, -1, -stride];
  const tips: number[] = [];
  for (let y = -1; y <= height; y++) {
    for (let x = -1, index = (y + 2) * stride + 1; x <= width; x++, index++) {
      if (sketch.get(left + x, top + y) === paint) {
        states[index] = PAINTED;
        tips.push(index);
      } else if (x >= 0 && y >= 0 && x < width && y < height) {
        states[index] = FREE;
      }
    }
  }

  function grow(index: number): void {
    states[index] = PAINTED;
    tips.push(index);
    pen.mark((top + Math.floor(index / stride) - 2) * sketch.width + left + (index % stride) - 2);
  }

  function canGrow(from: number, heading: number): boolean {
    const step = steps[heading & 3] ?? 0;
    const side = steps[(heading + 1) & 3] ?? 0;
    const next = from + step;
    if (states[next] !== FREE) return false;
    const beside = (states[next - side] ?? 0) | (states[next + side] ?? 0);
    const ahead = (states[next + step - side] ?? 0) | (states[next + step] ?? 0) | (states[next + step + side] ?? 0);
    return ((beside | ahead) & PAINTED) === 0;
  }

  let jump = tips.length > 0;
  if (!jump) grow((random.int(0, height - 1) + 2) * stride + random.int(0, width - 1) + 2);
  for (let heading = 0, wanted = share * width * height; tips.length > 0 && pen.changed < wanted;) {
    const chosen = jump ? random.int(0, tips.length - 1) : tips.length - 1;
    const from = tips[chosen] ?? 0;
    if (!canGrow(from, heading) || random.chance(turn)) {
      const spin = random.chance(0.5) ? 1 : 3;
      let tries = 0;
      do heading = (heading + spin) & 3;
      while (!canGrow(from, heading) && ++tries < 4);
      if (tries === 4) {
        tips[chosen] = tips.at(-1) ?? 0;
        tips.pop();
        continue;
      }
    }
    grow(from + (steps[heading] ?? 0));
    jump = random.chance(branch);
  }
}
