import type { Point } from "../../../src/protocol/command.ts";

/** A view of a plane: the place at its middle, and the CSS pixels to one unit. */
export interface PlotCamera extends Point {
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

export function fitted(points: readonly Point[], size: Size): PlotCamera {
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

export function toScreen(camera: PlotCamera, { x, y }: Point, size: Size): Point {
  return { x: size.width / 2 + (x - camera.x) * camera.scale, y: size.height / 2 + (y - camera.y) * camera.scale };
}

/** The plane has been dragged by these pixels. */
export function panned(camera: PlotCamera, by: Point): PlotCamera {
  return { ...camera, x: camera.x - by.x / camera.scale, y: camera.y - by.y / camera.scale };
}

/** What is `about` pixels from the middle stays where it is. */
export function zoomed(camera: PlotCamera, factor: number, about: Point, whole: PlotCamera): PlotCamera {
  const scale = Math.min(whole.scale * ZOOM.most, Math.max(whole.scale * ZOOM.least, camera.scale * factor));
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + about.x * shift, y: camera.y + about.y * shift, scale };
}
