// One cell of a sheet as text, which is what the painter edits: a line for each row, and `rrggbbaa` for each pixel.
import type { Raster } from "./raster.ts";
import type { PixelArea } from "./sheet-grid.ts";

export const CLEAR_PIXEL = "00000000";

export type PixelRows = readonly (readonly string[])[];

export function rowsOfText(text: string): PixelRows {
  return text.split("\n").map((row) => row.split(" "));
}

export function textOfRows(rows: PixelRows): string {
  return rows.map((row) => row.join(" ")).join("\n");
}

export function cellText(raster: Raster, area: PixelArea): string {
  const row = (y: number): string[] => Array.from({ length: area.width }, (_, x) => pixelAt(raster, area.x + x, y));
  return textOfRows(Array.from({ length: area.height }, (_, y) => row(area.y + y)));
}

/** Only the pixels that differ from the text are written, so the others keep every bit. */
export function withCellText(raster: Raster, area: PixelArea, text: string): Raster {
  const samples = raster.samples.slice();
  const scale = samples instanceof Uint16Array ? 257 : 1;
  for (const [y, row] of rowsOfText(text).entries()) {
    for (const [x, pixel] of row.entries()) {
      if (pixel === pixelAt(raster, area.x + x, area.y + y)) continue;
      const own = [0, 2, 4, 6].map((at) => Number.parseInt(pixel.slice(at, at + 2), 16) * scale);
      samples.set(own, ((area.y + y) * raster.width + area.x + x) * 4);
    }
  }
  return { ...raster, samples };
}

/** The colours of a sheet, the commonest first. A large one is sampled. */
export function commonColours(raster: Raster, most: number): string[] {
  const { width, height } = raster;
  const counts = new Map<string, number>();
  // An odd step does not keep to the same place in every cell.
  const step = Math.floor((width * height) / 20_000) | 1;
  for (let at = 0; at < width * height; at += step) {
    const pixel = pixelAt(raster, at % width, Math.floor(at / width));
    if (!isClear(pixel)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  return [...counts]
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([pixel]) => pixel);
}

export function isClear(pixel: string): boolean {
  return pixel.endsWith("00");
}

function pixelAt({ width, samples }: Raster, x: number, y: number): string {
  const [at, shift] = [(y * width + x) * 4, samples instanceof Uint16Array ? 8 : 0];
  let packed = 0;
  for (let channel = 0; channel < 4; channel++) packed = packed * 256 + ((samples[at + channel] ?? 0) >> shift);
  return packed.toString(16).padStart(8, "0");
}
