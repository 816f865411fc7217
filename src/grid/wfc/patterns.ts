import type { Size } from "../geometry.ts";

/** A drawing to learn from. Cells that have the same tile count as the same. */
export interface Sample extends Size {
  readonly tiles: Uint16Array;
  readonly rotate: boolean;
  readonly mirror: boolean;
}

/** The different squares of cells in a sample. Directions are the first four of `DIRECTIONS`. */
export interface Patterns {
  readonly count: number;
  /** How often the sample has each. */
  readonly weights: Int32Array;
  /** The tile in the middle of each, which is what a cell with that pattern shows. */
  readonly tiles: Uint16Array;
  /** At `4 * pattern + direction`, the index in `followers` of the patterns that may lie next to it on that side. */
  readonly overlaps: Int32Array;
  readonly followers: readonly (readonly number[])[];
}

/** Undefined if there are more than `most`. With `wrap`, the sample's opposite edges meet. */
export function findPatterns(sample: Sample, size: number, wrap: boolean, most: number): Patterns | undefined {
  // A pattern is a string with a character for each cell, so that a Map can count them.
  const counts = new Map<string, number>();
  const square = Array<number>(size * size).fill(0);
  for (const { width, height, tiles } of orientations(sample)) {
    for (let top = 0; top < (wrap ? height : height - size + 1); top++) {
      for (let left = 0; left < (wrap ? width : width - size + 1); left++) {
        for (let y = 0, at = 0; y < size; y++) {
          for (let x = 0; x < size; x++) square[at++] = tiles[((top + y) % height) * width + ((left + x) % width)] ?? 0;
        }
        const pattern = String.fromCharCode(...square);
        counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
      }
      if (counts.size > most) return undefined;
    }
  }
  const patterns = [...counts.keys()];
  const middle = (size >> 1) * (size + 1);
  return {
    count: patterns.length,
    weights: Int32Array.from(counts.values()),
    tiles: Uint16Array.from(patterns, (pattern) => pattern.charCodeAt(middle)),
    ...matchOverlaps(patterns, size),
  };
}

function orientations(sample: Sample): Sample[] {
  const all = [sample];
  for (let last = sample; sample.rotate && all.length < 4;) all.push((last = turned(last)));
  return sample.mirror ? [...all, ...all.map(mirrored)] : all;
}

function turned(sample: Sample): Sample {
  const { width, height, tiles } = sample;
  const from = (cell: number): number => (height - 1 - (cell % height)) * width + Math.floor(cell / height);
  return { ...sample, width: height, height: width, tiles: tiles.map((_, cell) => tiles[from(cell)] ?? 0) };
}

function mirrored(sample: Sample): Sample {
  const { width, tiles } = sample;
  return { ...sample, tiles: tiles.map((_, cell) => tiles[cell + width - 1 - 2 * (cell % width)] ?? 0) };
}

/** Two patterns may be neighbours if they agree where they overlap, which is all but one row or column of each. */
function matchOverlaps(patterns: readonly string[], size: number): Pick<Patterns, "overlaps" | "followers"> {
  const overlaps = new Int32Array(4 * patterns.length);
  const followers: number[][] = [];
  const indices = new Map<string, number>();
  function indexOf(direction: number, overlap: string): number {
    const key = `${direction}${overlap}`;
    if (!indices.has(key)) indices.set(key, followers.push([]) - 1);
    return indices.get(key) ?? 0;
  }
  patterns.forEach((pattern, index) => {
    const rows = Array.from({ length: size }, (_, y) => pattern.slice(y * size, (y + 1) * size));
    const sides = [rows.slice(0, -1), rows.map((row) => row.slice(1)), rows.slice(1), rows.map((r) => r.slice(0, -1))];
    sides.forEach((side, direction) => {
      const overlap = side.join("");
      overlaps[4 * index + direction] = indexOf(direction, overlap);
      followers[indexOf(direction ^ 2, overlap)]?.push(index);
    });
  });
  return { overlaps, followers };
}
