// A PNG's exact pixels, for editing. A canvas would round those that are partly clear.
import { concatBytes } from "@noble/hashes/utils.js";
import { decode, encode } from "fast-png";
import { zlibSync } from "fflate";
import { crc32 } from "../zip/crc32.ts";
import { inflateExactly } from "../zip/inflate.ts";
import { PNG_SIGNATURE, type PngChunk, type PngOutline, type PngProblem } from "./png-chunks.ts";
import type { PixelSize } from "./sheet-grid.ts";
import { checkPicture } from "./tile.ts";

export interface Raster extends PixelSize {
  /** Red, green, blue and opacity, row by row. A file of 16 bits a sample keeps them all. */
  readonly samples: Uint8Array | Uint16Array;
  /** What the file says besides its pixels, such as its author and its colour space. */
  readonly notes: readonly PngChunk[];
}

/** By colour type. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const HAS_COLOUR = 2;
const PALETTE = 3;
/** The chunks that stay true whatever the pixels become. */
const NOTES = new Set(["tEXt", "zTXt", "iTXt", "gAMA", "cHRM", "sRGB", "pHYs"]);
/** The signature and the header chunk. */
const HEAD_BYTES = 33;
const ZLIB_HEAD_BYTES = 2;

/** Where each pass over the picture starts, and its steps across and down. */
type Pass = readonly [x: number, y: number, across: number, down: number];
const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function blankRaster({ width, height }: PixelSize): Raster {
  return { width, height, samples: new Uint8Array(width * height * 4), notes: [] };
}

/** With more rows of clear pixels at the bottom. */
export function heightened(raster: Raster, height: number): Raster {
  const samples = new (raster.samples instanceof Uint16Array ? Uint16Array : Uint8Array)(raster.width * height * 4);
  samples.set(raster.samples);
  return { ...raster, height, samples };
}

export function readRaster(bytes: Uint8Array): Raster | PngProblem {
  const outline = checkPicture(bytes, "sheet");
  return "problem" in outline ? outline : unpackRaster(outline);
}

/**
 * The caller limits the size.
 *
 * fast-png is given one pass at a time, already unpacked: it sets no bound on unpacking, takes short data for black
 * pixels, and misreads an interlaced file of under 8 bits a sample.
 */
export function unpackRaster(outline: PngOutline): Raster | PngProblem {
  const { width, height, depth, colourType, chunks } = outline;
  const damaged = { problem: "is damaged inside: its pixels cannot be unpacked." };
  const passes = (outline.isInterlaced ? INTERLACED : WHOLE).flatMap((pass) => {
    const size = { width: Math.ceil((width - pass[0]) / pass[2]), height: Math.ceil((height - pass[1]) / pass[3]) };
    const length = size.height * (1 + Math.ceil((size.width * depth * (CHANNELS[colourType] ?? 1)) / 8));
    return size.width > 0 && size.height > 0 ? { pass, size, length } : [];
  });
  const packed = concatBytes(...chunks.flatMap(({ type, data }) => (type === "IDAT" ? [data] : [])));
  const total = passes.reduce((sum, { length }) => sum + length, 0);
  const rows = inflateExactly(packed.subarray(ZLIB_HEAD_BYTES), total);
  if (!rows) return damaged;

  const samples = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * 4);
  const paint = pixelWriter(outline, samples);
  let start = 0;
  for (const { pass, size, length } of passes) {
    const sampleAt = unfiltered(outline, size, rows.subarray(start, (start += length)));
    if (!sampleAt) return damaged;
    const [left, top, across, down] = pass;
    for (let y = 0; y < size.height; y++)
      for (let x = 0; x < size.width; x++) paint(((top + y * down) * width + left + x * across) * 4, sampleAt, x, y);
  }
  // A grey file's colour profile would be wrong for the colour file that it is saved as.
  const notes = chunks.filter(({ type }) => NOTES.has(type) || (type === "iCCP" && (colourType & HAS_COLOUR) !== 0));
  return { width, height, samples, notes };
}

export function writeRaster({ width, height, samples, notes }: Raster): Uint8Array {
  const depth = samples instanceof Uint16Array ? 16 : 8;
  // Every stroke writes the file, so it is packed the quickest way.
  const file = encode({ width, height, data: samples, depth }, { zlib: { level: 1 } });
  return concatBytes(file.subarray(0, HEAD_BYTES), ...notes.map(writeChunk), file.subarray(HEAD_BYTES));
}

export function writeChunk({ type, data }: PngChunk): Uint8Array {
  const body = concatBytes(
    Uint8Array.from(type, (letter) => letter.charCodeAt(0)),
    data,
  );
  return concatBytes(fourBytes(data.length), body, fourBytes(crc32(body)));
}

function fourBytes(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

type SampleAt = (x: number, y: number, channel: number) => number;

/** Undefined if a row names a filter that there is not. */
function unfiltered(
  { depth, colourType }: PngOutline,
  { width, height }: PixelSize,
  rows: Uint8Array,
): SampleAt | undefined {
  const header = concatBytes(fourBytes(width), fourBytes(height), Uint8Array.of(depth, colourType, 0, 0, 0));
  const chunks = [
    { type: "IHDR", data: header },
    { type: "IDAT", data: zlibSync(rows, { level: 0 }) },
    { type: "IEND", data: new Uint8Array() },
  ];
  try {
    const { data, channels } = decode(concatBytes(PNG_SIGNATURE, ...chunks.map(writeChunk)));
    if (depth >= 8) return (x, y, channel) => data[(y * width + x) * channels + channel] ?? 0;
    const stride = Math.ceil((width * depth) / 8);
    return (x, y) =>
      ((data[y * stride + ((x * depth) >> 3)] ?? 0) >> (8 - depth - ((x * depth) % 8))) & (2 ** depth - 1);
  } catch {
    return undefined;
  }
}

/** Gives the function that turns a pixel of any colour type into four samples. */
function pixelWriter(
  { depth, colourType, chunks }: PngOutline,
  samples: Raster["samples"],
): (at: number, sampleAt: SampleAt, x: number, y: number) => void {
  const [palette, clear] = ["PLTE", "tRNS"].map((wanted) => chunks.find(({ type }) => type === wanted)?.data);
  if (colourType === PALETTE) {
    return (at, sampleAt, x, y) => {
      const index = sampleAt(x, y, 0);
      for (let channel = 0; channel < 3; channel++) samples[at + channel] = palette?.[index * 3 + channel] ?? 0;
      samples[at + 3] = clear?.[index] ?? 255;
    };
  }
  const [full, colours] = [depth === 16 ? 65_535 : 255, colourType & HAS_COLOUR ? 3 : 1];
  const [scale, hasOpacity] = [full / (2 ** depth - 1), CHANNELS[colourType] !== colours];
  return (at, sampleAt, x, y) => {
    // Without a channel of opacity, a file may name one colour that is clear.
    let isClear = clear !== undefined;
    for (let channel = 0; channel < 3; channel++) {
      const source = channel % colours;
      const sample = sampleAt(x, y, source);
      samples[at + channel] = sample * scale;
      isClear &&= sample === (clear?.[source * 2] ?? 0) * 256 + (clear?.[source * 2 + 1] ?? 0);
    }
    samples[at + 3] = hasOpacity ? sampleAt(x, y, colours) : isClear ? 0 : full;
  };
}
