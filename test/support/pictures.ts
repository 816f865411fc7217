import { writePng } from "../../src/formats/picture/png.ts";
import { readPngOutline } from "../../src/formats/picture/png-chunks.ts";
import { writeChunk } from "../../src/formats/picture/raster.ts";

/** A PNG whose pixels are `colourAt`'s red, green, blue and opacity. Without that, it is clear. */
export function png(width: number, height: number, colourAt?: (x: number, y: number) => readonly number[]) {
  const pixels = new Uint8Array(width * height * 4);
  for (let at = 0; colourAt && at < width * height; at++)
    pixels.set(colourAt(at % width, Math.floor(at / width)), at * 4);
  return writePng({ width, height, pixels });
}

/** The file with the data of one chunk changed, and its checksum put right. */
export function withChunk(file: Uint8Array, type: string, change: (data: Uint8Array) => Uint8Array): Uint8Array {
  const outline = readPngOutline(file);
  if ("problem" in outline) throw new Error(outline.problem);
  const chunks = outline.chunks.map((chunk) => (chunk.type === type ? { type, data: change(chunk.data) } : chunk));
  return Buffer.concat([file.subarray(0, 8), ...chunks.map(writeChunk)]);
}
