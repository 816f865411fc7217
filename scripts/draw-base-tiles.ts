// Draws mods/base/tiles/dungeon.png. It is all grey, as each terrain tints it. mods/base/tiles.lua names the cells.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writePng } from "../src/formats/picture/png.ts";
import { root } from "./paths.ts";

const SIDE = 16;
const COLUMNS = 16;

type Pixel = readonly [grey: number, opacity: number];
type Cell = (x: number, y: number) => Pixel;

const CLEAR: Pixel = [0, 0];
const solid = (grey: number): Pixel => [grey, 255];
/** A wash of the terrain's colour over its background. */
const wash = (opacity: number): Pixel => [255, opacity];
/** Floors are faint, so that walls and monsters stand out, and terrain with no tile is no dark hole among them. */
const faint = (opacity: number): Pixel => wash(Math.max(0, opacity - 26));
const shade = (opacity: number): Pixel => [0, opacity];
const times = <Each>(count: number, make: (index: number) => Each): Each[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** From 0 up to 1, and the same on every run. */
function noise(...numbers: number[]): number {
  const mixed = numbers.reduce((sum, each) => Math.imul(sum ^ (sum >>> 13) ^ (each + 101), 0x5bd1e995), 7);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** How far a pixel is from each side that is not joined. */
function gaps(sides: number, x: number, y: number): Record<"north" | "east" | "south" | "west", number> {
  const gap = (bit: number, pixels: number): number => (sides & bit ? SIDE * 2 : pixels);
  return { north: gap(1, y), east: gap(2, SIDE - 1 - x), south: gap(4, SIDE - 1 - y), west: gap(8, x) };
}

/** Courses of blocks, lit from the top left. */
function blocks(x: number, y: number, height: number, grey: number, seed: number): number {
  const course = Math.floor(y / height);
  const along = (x + (course % 2) * 4) % SIDE;
  if (y % height === height - 1 || along % 8 === 7) return grey * 0.62;
  // A block that runs into the next cell must match it there, whatever its variant.
  const own = course % 2 === 1 && along < 8 ? 0.5 : noise(seed, course, along >> 3);
  const pit = noise(seed, x, y) < 0.06 ? -14 : 0;
  return grey + (own - 0.5) * 30 + (y % height === 0 ? 16 : 0) + pit;
}

const FACE = 6;

function masonry(variant: number, sides: number): Cell {
  return (x, y) => {
    const { north, east, south, west } = gaps(sides, x, y);
    if (Math.min(north, east, south, west) === 0) return solid(34);
    if (south <= FACE) return solid(blocks(x, y - (SIDE - 1 - FACE), 3, 108, variant + 9) - (FACE - south) * 4);
    if (south === FACE + 1 || north === 1 || west === 1) return solid(246);
    return solid(east === 1 ? 128 : blocks(x, y, 4, 186, variant));
  };
}

/** Rounded stones that wrap round the cell. Gives the nearest, how near the next is, and the way to its middle. */
function stones(x: number, y: number, count: number, seed: number): { index: number; seam: number; slope: number } {
  const pitch = SIDE / count;
  const wrapped = (distance: number): number => ((distance + SIDE * 1.5) % SIDE) - SIDE / 2;
  const [first, second] = times(count * count, (index) => {
    const [column, row] = [index % count, Math.floor(index / count)];
    const dx = wrapped(x - (column + (row % 2) / 2 + noise(seed, index) * 0.55) * pitch);
    const dy = wrapped(y - (row + noise(index, seed, 3) * 0.55) * pitch);
    return { index, distance: Math.hypot(dx, dy), slope: (dx + dy) / pitch };
  }).toSorted((a, b) => a.distance - b.distance);
  return { index: 0, slope: 0, ...first, seam: (second?.distance ?? 0) - (first?.distance ?? 0) };
}

function rock(variant: number, sides: number): Cell {
  return (x, y) => {
    const { north, east, south, west } = gaps(sides, x, y);
    const bite = (along: number, side: number): number =>
      along % 15 > 1 && noise(variant, side, along >> 1) < 0.4 ? 1 : 0;
    const [across, down] = [Math.min(west - bite(y, 0), east - bite(y, 1)), Math.min(north - bite(x, 2), south)];
    const edge = Math.min(across, down, across + down - 2);
    if (edge <= 0) return solid(edge < 0 ? 30 : 48);
    const cliff = FACE - bite(x, 3);
    if (south <= cliff) return solid(92 + noise(variant, x >> 1, (y + x) >> 2) * 50 - (cliff - south) * 7);
    if (south === cliff + 1 || (edge === 1 && east > 2)) return solid(250);
    const { index, seam, slope } = stones(x, y, 2, 4);
    return solid(seam < 0.9 ? 142 : 196 + noise(index, variant) * 16 - Math.round(slope * 2) * 14);
  };
}

function flagstones(variant: number): Cell {
  const cut = [16, 9, 6, 16][variant] ?? 16;
  return (x, y) => {
    const isLower = y > 7 && variant > 0;
    const [start, end] = isLower && cut < SIDE ? (x < cut ? [0, cut - 1] : [cut, 15]) : [0, 15];
    if (x === end || y === 15 || (y === 7 && variant > 0)) return shade(90);
    const isLit = x === start || y === (isLower ? 8 : 0);
    const speck = noise(variant, x, y);
    return faint(
      (isLit ? 66 : 38) + noise(variant, start, Number(isLower)) * 18 + (speck < 0.04 ? -22 : speck > 0.97 ? 30 : 0),
    );
  };
}

function earth(variant: number): Cell {
  const isPebble = (x: number, y: number): boolean => x < 14 && y < 14 && noise(variant, x >> 1, y, 5) < 0.025;
  return (x, y) => {
    if (isPebble(x, y)) return faint(150);
    return isPebble(x, y - 1) ? shade(70) : faint(30 + Math.floor(noise(variant, x >> 1, y) * 3) * 8);
  };
}

function boards(variant: number): Cell {
  return (x, y) => {
    const joint = Math.floor(noise(variant, y >> 2, 8) * 30);
    if (y % 4 === 3 || x === joint) return shade(70);
    if (y % 4 === 1 && Math.abs(x - joint) === 2) return faint(210);
    return faint(
      84 + noise(y >> 2) * 24 + (y % 4 === 0 ? 22 : 0) - (noise(variant, (x + y * 3) >> 2, y) < 0.25 ? 22 : 0),
    );
  };
}

function grass(variant: number): Cell {
  const isTuft = (x: number, y: number): boolean =>
    x > 0 && x < 15 && y > 2 && y < SIDE && noise(variant, x, y, 2) < 0.017;
  return (x, y) => {
    if (isTuft(x, y + 2) || isTuft(x - 1, y + 1) || isTuft(x + 1, y + 1)) return faint(170);
    return faint(isTuft(x, y) || isTuft(x, y + 1) ? 110 : 24 + Math.floor(noise(variant, x, y >> 1) * 3) * 7);
  };
}

function cobbles(variant: number): Cell {
  return (x, y) => {
    const { index, seam, slope } = stones(x, y, 3, 11);
    return seam < 0.8 ? shade(90) : faint(52 + noise(index, variant) * 26 - Math.round(slope * 2) * 14);
  };
}

const WATER_FRAMES = 3;
const RIPPLES = [
  [2, 3],
  [10, 6],
  [4, 10],
  [11, 13],
] as const;

function water(sides: number, frame: number): Cell {
  return (x, y) => {
    const { north, east, south, west } = gaps(sides, x, y);
    const [across, down] = [Math.min(west, east), Math.min(north, south)];
    const shore = Math.min(across, down, across + down - 2);
    if (shore <= 0) return [24, 235];
    if (shore === 1) return wash((x + y + frame * 2) % 6 < 4 ? 255 : 190);
    const isRipple = RIPPLES.some(([left, top], index) => {
      const age = (frame + index) % WATER_FRAMES;
      const along = x - left + Math.min(age, 1);
      const isCrest = age === 1 && (along === 1 || along === 2);
      return y === top - Number(isCrest) && along >= 0 && along < 2 + age + Number(age === 1);
    });
    return wash(isRipple ? 240 : shore === 2 ? 140 : 100);
  };
}

const GREYS: Readonly<Record<string, Pixel>> = {
  ".": CLEAR,
  ",": shade(90),
  ...Object.fromEntries(times(10, (digit) => [digit, solid(21 + digit * 26)])),
};

/** Digits are greys, from 0 for nearly black. */
function drawn(drawing: string): Cell {
  const rows = drawing.trim().split(/\s+/);
  return (x, y) => GREYS[rows[y]?.[x] ?? "."] ?? CLEAR;
}

const DOOR = drawn(`
  0111111111111110
  1333333333333331
  1300000000000031
  1307736773677031
  1306635663566031
  1302222222222031
  1302922222292031
  1306635663566031
  1306635663990031
  1305635663910031
  1306635653566031
  1302222222222031
  1302922222292031
  1305534553455031
  1304423442344031
  0100000000000010`);

const OAK = drawn(`
  .....111111.....
  ...1178887611...
  ..178998777651..
  .17899877887651.
  .18887668997641.
  1787766788765431
  1678876677654431
  1789987555677531
  1688765456887531
  1566654445665321
  .14544334444321.
  ..132232233221..
  ...1110220111...
  ....,,0320,,....
  ...,,032220,,...
  ....,,,,,,,,....`);

const PINE = drawn(`
  .......11.......
  ......1961......
  .....189651.....
  ....18976541....
  ....11764311....
  ....18876541....
  ...1899765431...
  ..178876554331..
  ..111654433111..
  ..178887655431..
  .17899876554431.
  1677876655443321
  .11143332222111.
  ...,,102201,,...
  ...,,,0320,,,...
  ....,,,,,,,,....`);

const CELLS: readonly Cell[] = [
  ...[masonry, rock].flatMap((wall) => times(32, (index) => wall(index >> 4, index % 16))),
  ...[flagstones, earth, boards, grass].flatMap((floor) => times(4, floor)),
  ...times(16 * WATER_FRAMES, (index) => water(Math.floor(index / WATER_FRAMES), index % WATER_FRAMES)),
  ...times(3, cobbles),
  DOOR,
  OAK,
  PINE,
];

const [width, height] = [COLUMNS * SIDE, Math.ceil(CELLS.length / COLUMNS) * SIDE];
const pixels = new Uint8Array(width * height * 4);
for (let at = 0; at < width * height; at++) {
  const [x, y] = [at % width, Math.floor(at / width)];
  const cell = CELLS[Math.floor(y / SIDE) * COLUMNS + Math.floor(x / SIDE)];
  // Few greys look more like pixel art, and pack smaller.
  const [grey = 0, opacity = 0] = (cell?.(x % SIDE, y % SIDE) ?? CLEAR).map((each) =>
    Math.min(255, Math.round(each / 8) * 8),
  );
  pixels.set([grey, grey, grey, opacity], at * 4);
}
writeFileSync(join(root, "mods/base/tiles/dungeon.png"), writePng({ width, height, pixels }));
