import { runAutomaton } from "../carving/automaton.ts";
import { fillEllipse } from "../carving/ellipse.ts";
import { Pen } from "../carving/pen.ts";
import { findRegions } from "../carving/regions.ts";
import type { Size } from "../geometry.ts";
import type { Random } from "../random.ts";
import { FLOOR, Sketch, WALL } from "../sketch.ts";

export const ROOM_SHAPES = ["rectangles", "crosses", "circles", "caves"] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];

/** Cells that are joined without a diagonal step, counted from the top left of the smallest rectangle round them. */
export interface Shape extends Size {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

const SMOOTHING = { alive: FLOOR, dead: WALL, birth: [5, 6, 7, 8], survival: [4, 5, 6, 7, 8] };
/** In less room than this, a cross or a blob is a rectangle with a dent. */
const SMALLEST_FIGURE = 5;

/** Draws random rooms and lakes, none larger than `largest`. */
export class Shapes {
  private readonly pad: Sketch;
  private readonly pen: Pen;

  constructor(
    largest: Size,
    private readonly random: Random,
  ) {
    this.pad = new Sketch(largest.width, largest.height);
    this.pen = new Pen(this.pad, FLOOR);
  }

  room(shape: RoomShape): Shape {
    const { width, height } = this.pad;
    if (shape === "rectangles" || Math.min(width, height) < SMALLEST_FIGURE) {
      const size = { width: this.side(width, 0.25, 0.75, 3), height: this.side(height, 0.25, 0.65, 3) };
      this.pen.fill({ x: 0, y: 0, ...size });
      return this.take(size);
    }
    if (shape === "circles") return this.circle();
    if (shape === "caves") return this.blob(0.65);
    const size = {
      width: this.side(width, 0.45, 0.9, SMALLEST_FIGURE),
      height: this.side(height, 0.55, 0.9, SMALLEST_FIGURE),
    };
    const [wide, tall] = [this.side(size.width, 0.35, 0.6, 3), this.side(size.height, 0.35, 0.55, 2)];
    // Arms that are off centre make a T or an L.
    const isCentred = this.random.chance(0.6);
    const offset = (spare: number): number => (isCentred ? spare >> 1 : this.random.int(0, spare));
    const [x, y] = [offset(size.width - wide), offset(size.height - tall)];
    this.pen.fill({ x, y: 0, width: isCentred ? size.width - 2 * x : wide, height: size.height });
    this.pen.fill({ x: 0, y, width: size.width, height: isCentred ? size.height - 2 * y : tall });
    return this.take(size);
  }

  /** Smoothed noise, in a space whose sides are at least `least` of the largest. */
  blob(least: number): Shape {
    const { pad, random } = this;
    const [width, height] = [this.side(pad.width, least, 1, 5), this.side(pad.height, least, 1, 5)];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const dx = (2 * x + 1) / width - 1;
        const dy = (2 * y + 1) / height - 1;
        if (random.chance(0.86 - 0.45 * (dx * dx + dy * dy))) pad.cells[y * pad.width + x] = FLOOR;
      }
    }
    runAutomaton(pad, { x: 0, y: 0, width, height }, SMOOTHING, 2);
    this.pen.dot(width >> 1, height >> 1, 3);
    const { labels } = findRegions(pad);
    const middle = labels[(height >> 1) * pad.width + (width >> 1)];
    for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== middle) pad.cells[cell] = WALL;
    return this.take(pad);
  }

  /** A large one may be a ring round a pillar. */
  private circle(): Shape {
    const across = this.side(Math.min(this.pad.width, this.pad.height), 0.5, 1, SMALLEST_FIGURE);
    const radius = (across - 1) / 2;
    const centre = { x: radius, y: radius };
    fillEllipse(this.pen, { ...centre, radiusX: radius, radiusY: radius });
    if (radius >= 4 && this.random.chance(0.5)) {
      fillEllipse(new Pen(this.pad, WALL), { ...centre, radiusX: radius - 3, radiusY: radius - 3 });
    }
    return this.take({ width: across, height: across });
  }

  /** Between two shares of `whole`, and at least `least` if that fits. */
  private side(whole: number, from: number, to: number, least: number): number {
    return Math.min(whole, Math.max(least, this.random.int(Math.round(whole * from), Math.round(whole * to))));
  }

  /** What is drawn in the top left of the pad, which it leaves blank. */
  private take(drawn: Size): Shape {
    const { cells, width: stride } = this.pad;
    const xs: number[] = [];
    const ys: number[] = [];
    let left = stride;
    let right = 0;
    for (let y = 0; y < drawn.height; y++) {
      for (let x = 0; x < drawn.width; x++) {
        if (cells[y * stride + x] !== FLOOR) continue;
        xs.push(x);
        ys.push(y);
        if (x < left) left = x;
        if (x > right) right = x;
      }
    }
    cells.fill(WALL);
    const [top = 0, bottom = 0] = [ys[0], ys.at(-1)];
    if (left > 0 || top > 0) {
      for (let index = 0; index < xs.length; index++) {
        xs[index] = (xs[index] ?? 0) - left;
        ys[index] = (ys[index] ?? 0) - top;
      }
    }
    return { width: right - left + 1, height: bottom - top + 1, xs, ys };
  }
}
