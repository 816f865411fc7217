import type { Size } from "../../grid/geometry.ts";
import { addTo } from "../../protocol/grouping.ts";
import { sameBytes } from "../../protocol/same-bytes.ts";
import type { Image } from "../picture/png.ts";
import { crc32 } from "../zip/crc32.ts";
import type { Colour } from "./element.ts";
import { drawCell } from "./pictures.ts";
import type { Stacks } from "./stacks.ts";
import type { TiledMap } from "./tiled-map.ts";

/** In pixels. A larger cell is scaled down. */
const LARGEST_CELL = 64;
/** The commonest stacks are drawn, up to this many, and this many pixels of pieces. */
const [MOST_DRAWN, MOST_PIXELS] = [4000, 24_000_000];
/** Looks are compared by this many patches each way. */
const PATCHES = 4;
export const DARKNESS: Colour = [12, 10, 8, 255];

export interface Look {
  readonly isWall: boolean;
  readonly image: Image;
  /** The mean red, green and blue of each patch. */
  readonly patches: Float32Array;
  /** How many cells have just this look. */
  count: number;
}

export interface Looks {
  /** The commonest first. */
  readonly looks: readonly Look[];
  /** An index into `looks` for each cell, or -1. */
  readonly ofCell: Int16Array;
  /** How many cells look like a near neighbour, and not like themselves. */
  readonly approximated: number;
}

export function drawnSize({ width, height }: Size, largest = LARGEST_CELL): Size {
  const scale = Math.min(1, largest / Math.max(width, height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** Gives the `wanted` cells at most `most` looks. A wall never takes the look of a floor, nor a floor that of a wall. */
export function chooseLooks(
  map: TiledMap,
  stacks: Stacks,
  walls: Uint8Array,
  wanted: Uint8Array,
  most: number,
  size = drawnSize(map.cell),
): Looks {
  // A stack on a wall and the same stack on a floor are two sorts of cell.
  const sortOf = (cell: number): number => 2 * (stacks.ofCell[cell] ?? 0) + (walls[cell] ?? 0);
  const counts = new Uint32Array(2 * stacks.count);
  for (let cell = 0; cell < walls.length; cell++)
    if (wanted[cell] === 1) counts[sortOf(cell)] = (counts[sortOf(cell)] ?? 0) + 1;
  const countOf = (sort: number): number => counts[sort] ?? 0;
  const sorts = [...counts.keys()].filter(countOf).sort((one, other) => countOf(other) - countOf(one));

  const drawn = new Map<number, Look>();
  const byChecksum = new Map<number, Look[]>();
  let pixels = 0;
  for (const sort of sorts) {
    if (drawn.size >= MOST_DRAWN || pixels > MOST_PIXELS) break;
    const pieces = stacks.piecesOf(sort >> 1);
    pixels += pieces.length * size.width * size.height;
    const [image, isWall] = [drawCell(pieces, map.cell, size, map.background ?? DARKNESS), sort % 2 === 1];
    const checksum = crc32(image.pixels);
    let look = byChecksum.get(checksum)?.find((it) => it.isWall === isWall && sameBytes(it.image.pixels, image.pixels));
    if (look === undefined)
      addTo(byChecksum, checksum, (look = { isWall, image, patches: patchesOf(image), count: 0 }));
    look.count += countOf(sort);
    drawn.set(sort, look);
  }

  const nearest = nearestOfFew([...new Set(drawn.values())], most);
  const looks = [...new Set(nearest.values())].sort((one, other) => other.count - one.count);
  const indexOf = new Map([...nearest].map(([look, chosen]) => [look, looks.indexOf(chosen)]));
  // A stack that was not drawn takes the look of the one below it, which has the lower number.
  const ofSort = new Int16Array(counts.length);
  for (let sort = 0; sort < counts.length; sort++) {
    const look = drawn.get(sort);
    const fallback =
      sort < 2
        ? looks.findIndex(({ isWall }) => isWall === (sort === 1))
        : ofSort[2 * stacks.below(sort >> 1) + (sort % 2)];
    ofSort[sort] = (look && indexOf.get(look)) ?? fallback ?? -1;
  }
  const ofCell = new Int16Array(walls.length).fill(-1);
  for (let cell = 0; cell < walls.length; cell++) if (wanted[cell] === 1) ofCell[cell] = ofSort[sortOf(cell)] ?? -1;
  const exact = looks.reduce((sum, { count }) => sum + count, 0);
  return { looks, ofCell, approximated: sorts.reduce((sum, sort) => sum + countOf(sort), 0) - exact };
}

/** Each time it keeps the look whose cells would otherwise be the most wrong. Gives the nearest kept one for each. */
function nearestOfFew(all: readonly Look[], most: number): Map<Look, Look> {
  if (all.length <= most) return new Map(all.map((look) => [look, look]));
  const nearest = new Map<Look, Look>();
  const errors = all.map(() => Infinity);
  for (let kept = 0; kept < most; kept++) {
    const next = all[errors.indexOf(Math.max(...errors))];
    if (next === undefined) break;
    all.forEach((look, index) => {
      const error = look === next ? -1 : look.isWall === next.isWall ? look.count * distance(look, next) : Infinity;
      if (error >= (errors[index] ?? 0)) return;
      errors[index] = error;
      nearest.set(look, next);
    });
  }
  return nearest;
}

function distance({ patches: one }: Look, { patches: other }: Look): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += Math.abs((one[at] ?? 0) - (other[at] ?? 0));
  return sum;
}

function patchesOf({ width, height, pixels }: Image): Float32Array {
  const patches = new Float32Array(3 * PATCHES * PATCHES);
  const share = (PATCHES * PATCHES) / (width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const patch = 3 * (Math.floor((y * PATCHES) / height) * PATCHES + Math.floor((x * PATCHES) / width));
      for (let channel = 0; channel < 3; channel++)
        patches[patch + channel] = (patches[patch + channel] ?? 0) + share * (pixels[at + channel] ?? 0);
    }
  }
  return patches;
}

/** Red, green and blue. */
export function meanColour({ patches }: Look): number[] {
  return [0, 1, 2].map(
    (channel) => patches.reduce((sum, value, at) => (at % 3 === channel ? sum + value : sum), 0) / (PATCHES * PATCHES),
  );
}
