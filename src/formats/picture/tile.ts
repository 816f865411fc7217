import { type PngOutline, type PngProblem, readPngOutline } from "./png-chunks.ts";

/** In pixels. Larger pictures would be slow to decode, and a cell is small. */
export const LARGEST_SIDE = { tile: 512, sheet: 2048 };

/** A PNG's outline, or why it cannot be drawn as a tile or a sheet, as far as that tells. */
export function checkPicture(bytes: Uint8Array, use: keyof typeof LARGEST_SIDE): PngOutline | PngProblem {
  const outline = readPngOutline(bytes);
  if ("problem" in outline || Math.max(outline.width, outline.height) <= LARGEST_SIDE[use]) return outline;
  return {
    problem: `is ${outline.width}×${outline.height}. A ${use} is at most ${LARGEST_SIDE[use]} pixels on a side.`,
  };
}
