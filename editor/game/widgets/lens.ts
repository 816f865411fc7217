import type { Point } from "../../../src/protocol/command.ts";

/** A view of a plane: the place at its middle, and the CSS pixels to one unit. */
export interface Lens extends Point {
  readonly scale: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** How many times closer than a view of everything. */
const ZOOM = { least: 0.5, most: 12 };
/** CSS pixels left round the points, for their names. */
const MARGIN = { width: 90, height: 100 };
const LEAST_SPAN = 20;

export function fitted(points: readonly Point[], size: Size): Lens {
  const along = (values: number[], room: number): { middle: number; scale: number } => {
    const [least, most] = values.length === 0 ? [0, 0] : [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, scale: Math.max(50, room) / Math.max(LEAST_SPAN, most - least) };
  };
  const across = along(
    points.map(({ x }) => x),
    size.width - MARGIN.width,
  );
  const down = along(
    points.map(({ y }) => y),
    size.height - MARGIN.height,
  );
  return { x: across.middle, y: down.middle, scale: Math.min(across.scale, down.scale) };
}

export function toScreen(lens: Lens, { x, y }: Point, size: Size): Point {
  return { x: size.width / 2 + (x - lens.x) * lens.scale, y: size.height / 2 + (y - lens.y) * lens.scale };
}

/** The plane has been dragged by these pixels. */
export function panned(lens: Lens, by: Point): Lens {
  return { ...lens, x: lens.x - by.x / lens.scale, y: lens.y - by.y / lens.scale };
}

/** What is `about` pixels from the middle stays where it is. */
export function zoomed(lens: Lens, factor: number, about: Point, whole: Lens): Lens {
  const scale = Math.min(whole.scale * ZOOM.most, Math.max(whole.scale * ZOOM.least, lens.scale * factor));
  const shift = 1 / lens.scale - 1 / scale;
  return { x: lens.x + about.x * shift, y: lens.y + about.y * shift, scale };
}
