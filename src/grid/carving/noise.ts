import { createNoise2D } from "simplex-noise";
import { clip, type Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import type { Pen } from "./pen.ts";

export interface NoiseOptions {
  /** About how many cells lie between one patch and the next. */
  readonly scale: number;
  /** Each after the first adds detail of half the size and strength. */
  readonly octaves: number;
  /** How much of the rectangle the patches cover, from 0 to 1. */
  readonly share: number;
  /** Only cells with this paint are painted. */
  readonly over: number | undefined;
}

const LEVELS = 1024;

/** Paints smooth patches: the lowest ground of a landscape of simplex noise. */
export function paintNoise(pen: Pen, rect: Rect, { scale, octaves, share, over }: NoiseOptions, random: Random): void {
  const { sketch } = pen;
  const area = clip(rect, sketch);
  const noise = createNoise2D(() => random.float());
  // Simplex noise is 0 at its origin, which would make every top left corner alike.
  const offset = random.float() * 256;
  const heights = new Uint16Array(area.width * area.height);
  const histogram = new Int32Array(LEVELS);
  for (let y = 0, index = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++, index++) {
      let sum = 0;
      for (let octave = 0, detail = 1; octave < octaves; octave++, detail *= 2) {
        sum += noise((x * detail) / scale + offset, (y * detail) / scale + offset) / detail;
      }
      const height = Math.floor(((sum + 2) / 4) * LEVELS);
      heights[index] = height;
      histogram[height] = (histogram[height] ?? 0) + 1;
    }
  }

  let level = 0;
  for (let wanted = share * heights.length; wanted > 0 && level < LEVELS; level++) wanted -= histogram[level] ?? 0;
  for (let y = 0, index = 0; y < area.height; y++) {
    for (let x = 0, cell = (area.y + y) * sketch.width + area.x; x < area.width; x++, index++, cell++) {
      if ((heights[index] ?? 0) < level && (over === undefined || sketch.cells[cell] === over)) pen.mark(cell);
    }
  }
}
