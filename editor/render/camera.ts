import type { Point } from "../../src/protocol/command.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells. */
export interface Area extends Point, Size {}

/** The first and the last cell along each axis. */
export interface Bounds {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** The part of a level that lies within bounds. */
export function areaOf({ west, north, east, south }: Bounds, level: Size): Area {
  const [x, y] = [Math.max(0, west), Math.max(0, north)];
  const [right, bottom] = [Math.min(level.width, east + 1), Math.min(level.height, south + 1)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

/** What a canvas looks at: the place at its middle, in cells, and the side of a cell in CSS pixels. */
export interface Camera extends Point {
  readonly cell: number;
}

/** A canvas's size in CSS pixels, and the device pixels in each. */
export interface Viewport extends Size {
  readonly ratio: number;
}

/** Where cells fall in device pixels: cell (0, 0) starts at `left` and `top`. */
export interface Projection {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
}

/** Snaps to whole device pixels, which keeps edges and glyphs crisp. Cells under two pixels are left as they are. */
export function project(camera: Camera, { width, height, ratio }: Viewport): Projection {
  const exact = camera.cell * ratio;
  const cell = exact < 2 ? exact : Math.floor(exact);
  return {
    left: Math.round((width * ratio) / 2 - camera.x * cell),
    top: Math.round((height * ratio) / 2 - camera.y * cell),
    cell,
  };
}

/** The cell under a place on the canvas, given in CSS pixels. It may lie outside the level. */
export function cellAt(camera: Camera, viewport: Viewport, place: Point): Point {
  const { left, top, cell } = project(camera, viewport);
  return {
    x: Math.floor((place.x * viewport.ratio - left) / cell),
    y: Math.floor((place.y * viewport.ratio - top) / cell),
  };
}

/** Shows the whole level, as large as fits. */
export function fitted(level: Size, viewport: Size, largestCell: number): Camera {
  const cell = Math.min(viewport.width / level.width, viewport.height / level.height, largestCell);
  return { x: level.width / 2, y: level.height / 2, cell };
}

/** The camera after what it shows has been dragged by these CSS pixels. */
export function panned({ x, y, cell }: Camera, by: Point): Camera {
  return { x: x - by.x / cell, y: y - by.y / cell, cell };
}

/** Zooms within limits on the side of a cell. What is `about` CSS pixels from the middle stays where it is. */
export function zoomed(
  camera: Camera,
  factor: number,
  about: Point,
  limits: { smallest: number; largest: number },
): Camera {
  const cell = Math.min(Math.max(camera.cell * factor, limits.smallest), limits.largest);
  const shift = 1 / camera.cell - 1 / cell;
  return { x: camera.x + about.x * shift, y: camera.y + about.y * shift, cell };
}

/** Moves a camera no more than it takes to waste no room beyond the level's edges. */
export function keptInside(camera: Camera, level: Size, viewport: Size): Camera {
  const along = (middle: number, cells: number, pixels: number): number => {
    const half = pixels / camera.cell / 2;
    return cells <= half * 2 ? cells / 2 : Math.min(Math.max(middle, half), cells - half);
  };
  return {
    x: along(camera.x, level.width, viewport.width),
    y: along(camera.y, level.height, viewport.height),
    cell: camera.cell,
  };
}
