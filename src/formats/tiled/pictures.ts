import type { Rect, Size } from "../../grid/geometry.ts";
import type { Problem } from "../../protocol/problem.ts";
import { PACK_LIMITS } from "../mod/mod-paths.ts";
import { type PngProblem, readPngOutline } from "../picture/png-chunks.ts";
import type { Image } from "../picture/png.ts";
import { unpackRaster } from "../picture/raster.ts";
import { megabytes, quote } from "../text/wording.ts";
import type { Colour } from "./element.ts";
import { TILED_LIMITS } from "./limits.ts";
import { warningAt } from "./outside-files.ts";
import type { Frame, Picture } from "./tiled-map.ts";

/** Decodes each picture when it is first drawn, and warns of one that cannot be. */
export class Pictures {
  readonly problems: Problem[] = [];
  readonly #images = new Map<Uint8Array | string, Image | undefined>();
  #pixels = 0;

  imageOf(picture: Picture | undefined): Image | undefined {
    if (picture === undefined) return undefined;
    const key = picture.bytes ?? picture.name;
    if (this.#images.has(key)) return this.#images.get(key);
    const image = this.#decode(picture);
    if ("problem" in image)
      this.problems.push(
        warningAt(picture, `the picture ${quote(picture.name)} ${image.problem} The map is drawn without it.`),
      );
    this.#images.set(key, "problem" in image ? undefined : image);
    return this.#images.get(key);
  }

  #decode({ bytes, clear }: Picture): Image | PngProblem {
    if (bytes === undefined) return { problem: `is missing, or over ${megabytes(PACK_LIMITS.fileBytes)}.` };
    const outline = readPngOutline(bytes);
    if ("problem" in outline) return outline;
    const { width, height } = outline;
    if (this.#pixels + width * height > TILED_LIMITS.pixels)
      return { problem: `is ${width}×${height}, and a map's pictures may have ${TILED_LIMITS.pixels} pixels in all.` };
    this.#pixels += width * height;
    const raster = unpackRaster(outline);
    if ("problem" in raster) return raster;
    const pixels =
      raster.samples instanceof Uint8Array ? raster.samples : new Uint8Array(raster.samples.map((it) => it >> 8));
    for (let at = 0; clear !== undefined && at < pixels.length; at += 4)
      if (pixels[at] === clear[0] && pixels[at + 1] === clear[1] && pixels[at + 2] === clear[2]) pixels[at + 3] = 0;
    return { width, height, pixels };
  }
}

/** A part of a picture as it lies over one cell. */
export interface Piece {
  readonly image: Image;
  readonly area: Rect;
  /** From the cell's top left corner. */
  readonly frame: Frame;
  readonly tint: Colour;
}

/** Draws pieces, from the bottom up, on a cell of `cell` pixels that comes out as `size`. */
export function drawCell(pieces: readonly Piece[], cell: Size, size: Size, background: Colour): Image {
  const pixels = new Uint8Array(4 * size.width * size.height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = at % 4 === 3 ? 255 : (background[at % 4] ?? 0);
  for (const { image, area, frame, tint } of pieces) {
    const { corner, across, down } = frame;
    const determinant = across.x * down.y - across.y * down.x;
    for (let y = 0, at = 0; y < size.height; y++) {
      const dy = ((y + 0.5) * cell.height) / size.height - corner.y;
      for (let x = 0; x < size.width; x++, at += 4) {
        const dx = ((x + 0.5) * cell.width) / size.width - corner.x;
        const u = (dx * down.y - dy * down.x) / determinant;
        const v = (dy * across.x - dx * across.y) / determinant;
        if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) continue;
        const column = area.x + Math.floor(u * area.width);
        const from = 4 * ((area.y + Math.floor(v * area.height)) * image.width + column);
        const opacity = column < image.width ? ((image.pixels[from + 3] ?? 0) / 255) * tint[3] : 0;
        for (let channel = 0; opacity > 0 && channel < 3; channel++) {
          const over = (image.pixels[from + channel] ?? 0) * (tint[channel] ?? 1);
          pixels[at + channel] = Math.round(over * opacity + (pixels[at + channel] ?? 0) * (1 - opacity));
        }
      }
    }
  }
  return { ...size, pixels };
}

/** Lays images of one size side by side, in rows. */
export function mosaic(
  size: Size,
  columns: number,
  rows: number,
  imageAt: (index: number) => Image | undefined,
): Image {
  const [width, height] = [columns * size.width, rows * size.height];
  const pixels = new Uint8Array(4 * width * height);
  for (let index = 0; index < columns * rows; index++) {
    const image = imageAt(index);
    const start = Math.floor(index / columns) * size.height * width + (index % columns) * size.width;
    for (let y = 0; image !== undefined && y < size.height; y++)
      pixels.set(image.pixels.subarray(4 * y * size.width, 4 * (y + 1) * size.width), 4 * (start + y * width));
  }
  return { width, height, pixels };
}
