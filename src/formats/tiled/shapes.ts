import { contains, type Point, type Rect, type Size } from "../../grid/geometry.ts";
import { cos, sin } from "../../grid/portable-math.ts";
import { childOf, type Element, numberOf, type Place, textOf, TiledMistake } from "./element.ts";
import { TILED_LIMITS } from "./limits.ts";
import { FLIPS, type Frame, type Shape, type Tile, type TiledMap } from "./tiled-map.ts";

const ROUND_STEPS = 32;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
/** So that the rounding of a sine moves no point across a cell's edge. */
const tidy = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Gives the function that takes a point of an object, from its own place, to the map. Rotation is clockwise. */
export function placerOf(object: Element, offset: Point): (point: Point) => Point {
  const [left, top] = [numberOf(object, "x", 0) + offset.x, numberOf(object, "y", 0) + offset.y];
  const angle = (numberOf(object, "rotation", 0) * Math.PI) / 180;
  const [cosine, sine] = [cos(angle), sin(angle)];
  return ({ x, y }) => ({ x: tidy(left + x * cosine - y * sine), y: tidy(top + x * sine + y * cosine) });
}

/** The shape of an object that has no tile. */
export function shapeOf(object: Element, offset: Point): Shape {
  const place = placerOf(object, offset);
  const path = childOf(object, "polygon") ?? childOf(object, "polyline");
  if (path !== undefined) return { points: pointsOf(path).map(place), isClosed: path.tag === "polygon" };
  const [width, height] = [numberOf(object, "width", 0), numberOf(object, "height", 0)];
  if (childOf(object, "point") || (width === 0 && height === 0))
    return { points: [place({ x: 0, y: 0 })], isClosed: true };
  const isCapsule = childOf(object, "capsule") !== undefined;
  if (!isCapsule && !childOf(object, "ellipse"))
    return { points: CORNERS.map(([x, y]) => place({ x: x * width, y: y * height })), isClosed: true };
  const [wide, high] = isCapsule ? [Math.min(width, height), Math.min(width, height)] : [width, height];
  const points = Array.from({ length: ROUND_STEPS }, (_, step) => {
    const angle = ((step + 0.5) * 2 * Math.PI) / ROUND_STEPS;
    const along = (share: number, round: number, whole: number): number =>
      (whole + share * round + Math.sign(share) * (whole - round)) / 2;
    return place({ x: along(cos(angle), wide, width), y: along(sin(angle), high, height) });
  });
  return { points, isClosed: true };
}

function pointsOf(path: Element): Point[] {
  return textOf(path, "points")
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x = Number.NaN, y = Number.NaN] = pair === "" ? [0, 0] : pair.split(",").map(Number);
      if (Math.abs(x) + Math.abs(y) < 2 ** 32) return { x, y };
      throw new TiledMistake(path, `each point of a ${path.tag} must be two numbers, x and y.`);
    });
}

/** How a tile with these flips lies in a rectangle, which `place` may then turn. */
export function frameOf(number: number, { x, y, width, height }: Rect, place = (point: Point): Point => point): Frame {
  const [corner = { x, y }, right = corner, below = corner] = [CORNERS[0], CORNERS[1], CORNERS[3]].map(([u, v]) => {
    const [across, down] = number & FLIPS.diagonal ? [v, u] : [u, v];
    return place({
      x: x + width * (number & FLIPS.across ? 1 - across : across),
      y: y + height * (number & FLIPS.down ? 1 - down : down),
    });
  });
  const from = (point: Point): Point => ({ x: point.x - corner.x, y: point.y - corner.y });
  return { corner, across: from(right), down: from(below) };
}

/** A tile of a layer, from its cell's top left corner. It stands on the cell's bottom left. */
export function frameInCell(tile: Tile, number: number, cell: Size, offset: Point): Frame {
  const [width, height] = number & FLIPS.diagonal ? [tile.height, tile.width] : [tile.width, tile.height];
  const [x, y] = [tile.offset.x + offset.x, tile.offset.y + offset.y + cell.height - height];
  return frameOf(number, { x, y, width, height });
}

function within({ corner, across, down }: Frame, u: number, v: number): Point {
  return { x: corner.x + u * across.x + v * down.x, y: corner.y + u * across.y + v * down.y };
}

export function outlineOf(frame: Frame): Shape {
  return { points: CORNERS.map(([u, v]) => within(frame, u, v)), isClosed: true };
}

/** A tile's collision shapes, where it is drawn. */
export function shapesIn(frame: Frame, { shapes, area }: Tile): Shape[] {
  return shapes.map(({ points, isClosed }) => ({
    points: points.map(({ x, y }) => within(frame, x / (area.width || 1), y / (area.height || 1))),
    isClosed,
  }));
}

export function boundsOf({ points }: Shape): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centreOf(shape: Shape): Point {
  const { x, y, width, height } = boundsOf(shape);
  return { x: x + width / 2, y: y + height / 2 };
}

export function cellAt(cell: Size, { x, y }: Point): Point {
  return { x: Math.floor(x / cell.width), y: Math.floor(y / cell.height) };
}

/** Finds the cells of shapes, and holds the work of that to the limit. */
export class Coverage {
  #left: number = TILED_LIMITS.covered;

  constructor(private readonly map: TiledMap) {}

  spend(place: Place, cells: number): void {
    this.#left -= cells;
    if (this.#left >= 0) return;
    throw new TiledMistake(
      place,
      `shapes and large tiles may cover at most ${TILED_LIMITS.covered} cells in all. Use fewer.`,
    );
  }

  /** Visits the cells of the map that a shape covers, some perhaps twice. */
  onMap(place: Place, shape: Shape, visit: (cell: number) => void): void {
    const { width, height } = this.map;
    this.cover(place, shape, { x: 0, y: 0, width, height }, (x, y) => visit(y * width + x));
  }

  /** A shape covers the cells whose centres are in it. A line, or a thin shape, covers those that it runs through. */
  cover(place: Place, shape: Shape, area: Rect, onCell: (x: number, y: number) => void): void {
    this.spend(place, 20 * shape.points.length);
    const { cell } = this.map;
    const points = shape.points.map(({ x, y }) => ({ x: x / cell.width, y: y / cell.height }));
    const visit = (x: number, y: number): void => {
      if (contains(area, x - area.x, y - area.y)) onCell(x, y);
    };
    if (!shape.isClosed) return this.#trace(place, points, visit);
    const spine = spineOf(points);
    if (spine !== undefined) return this.#trace(place, spine, visit);
    if (this.#fill(place, points, area, visit)) return;
    const centre = cellAt(cell, centreOf(shape));
    visit(centre.x, centre.y);
  }

  /** Gives whether any centre was inside. */
  #fill(place: Place, points: readonly Point[], area: Rect, visit: (x: number, y: number) => void): boolean {
    const bounds = boundsOf({ points, isClosed: true });
    const bottom = Math.min(area.y + area.height, Math.ceil(bounds.y + bounds.height));
    let isAny = false;
    for (let y = Math.max(area.y, Math.floor(bounds.y)); y < bottom; y++) {
      this.spend(place, 4 * points.length);
      const crossings: number[] = [];
      points.forEach((from, index) => {
        const to = points[(index + 1) % points.length] ?? from;
        if (from.y <= y + 0.5 !== to.y <= y + 0.5)
          crossings.push(Math.ceil(from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y) - 0.5));
      });
      crossings.sort((one, other) => one - other);
      for (let index = 0; index < crossings.length; index += 2) {
        const [left, right] = [
          Math.max(area.x, crossings[index] ?? 0),
          Math.min(area.x + area.width, crossings[index + 1] ?? 0),
        ];
        this.spend(place, Math.max(0, right - left));
        for (let x = left; x < right; x++) visit(x, y);
        isAny ||= left < right;
      }
    }
    return isAny;
  }

  /** With no diagonal step, or a walker would slip through. A line that ends on a cell's edge stays out of that cell. */
  #trace(place: Place, points: readonly Point[], visit: (x: number, y: number) => void): void {
    let last: Point | undefined;
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? (points.length === 1 ? to : undefined);
      if (from === undefined) continue;
      const steps = Math.ceil(4 * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))) || 1;
      this.spend(place, steps);
      for (let step = 0.5; step < steps; step++) {
        const x = Math.floor(from.x + ((to.x - from.x) * step) / steps);
        const y = Math.floor(from.y + ((to.y - from.y) * step) / steps);
        if (last !== undefined && last.x !== x && last.y !== y) visit(x, last.y);
        visit(x, y);
        last = { x, y };
      }
    }
  }
}

/** The line along the middle of a long rectangle that is narrower than a cell, such as a fence. */
function spineOf(points: readonly Point[]): Point[] | undefined {
  const [a, b, c, d] = points;
  if (!a || !b || !c || !d || points.length > 4) return undefined;
  if (Math.abs(a.x + c.x - b.x - d.x) + Math.abs(a.y + c.y - b.y - d.y) > 0.01) return undefined;
  const length = (from: Point, to: Point): number =>
    Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const [first, second] = [length(a, b), length(b, c)];
  if (Math.min(first, second) >= 0.999 || Math.max(first, second) <= 1.001) return undefined;
  const middle = (one: Point, other: Point): Point => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
  return first < second ? [middle(a, b), middle(c, d)] : [middle(b, c), middle(d, a)];
}
