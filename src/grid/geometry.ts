/** Coordinates start at 0 throughout the engine; only Lua and people see them start at 1. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its top left cell. */
export interface Rect extends Point, Size {}

export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell at an index, which counts along each row in turn. */
export function pointAt({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** The part of a rectangle that lies on a grid. It may be empty. */
export function clip(rect: Rect, { width, height }: Size): Rect {
  const x = Math.min(Math.max(rect.x, 0), width);
  const y = Math.min(Math.max(rect.y, 0), height);
  return {
    x,
    y,
    width: Math.max(0, Math.min(rect.x + rect.width, width) - x),
    height: Math.max(0, Math.min(rect.y + rect.height, height) - y),
  };
}
