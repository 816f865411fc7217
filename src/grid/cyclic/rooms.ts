import type { Point, Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import { FLOOR, type Sketch, WALL } from "../sketch.ts";
import type { Link, Room } from "./plan.ts";

export const ROOM_SHAPES = ["box", "pillars", "octagon", "round", "cross", "cave", "junction"] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];

/** The share of its plot's width and height that a room has at least. */
const FULLNESS = 0.6;

/** Carves a room somewhere on its plot. Every row of it holds the centre's column, so it is all of a piece. */
export function carveRoom(sketch: Sketch, room: Room, shape: RoomShape, random: Random): void {
  const { plot } = room;
  const side = (most: number): number => {
    if (shape === "junction") return 1;
    const length = random.int(Math.max(3, Math.ceil(most * (shape === "box" ? FULLNESS : 0.8))), most);
    return shape === "pillars" ? length - 1 + (length & 1) : length;
  };
  const [width, height] = [side(plot.width), side(plot.height)];
  const margin = Number(shape === "junction");
  const x = plot.x + random.int(margin, plot.width - width - margin);
  const y = plot.y + random.int(margin, plot.height - height - margin);
  room.rect = { x, y, width, height };
  room.centre = { x: x + (width >> 1), y: y + (height >> 1) };

  const deepest = Math.max(0, (width - 2) >> 1);
  const ragged = (inset: number): number => Math.min(deepest, inset + (shape === "cave" ? random.int(0, 1) : 0));
  for (let row = 0; row < height; row++) {
    const inset = insetOf(shape, width, height, row);
    const start = (y + row) * sketch.width + x;
    sketch.cells.fill(FLOOR, start + ragged(inset), start + width - ragged(inset));
  }
  if (shape === "pillars" && Math.min(width, height) >= 5) addPillars(sketch, room.rect);
}

/** How many cells a row loses at each end. */
function insetOf(shape: RoomShape, width: number, height: number, row: number): number {
  const fromEdge = Math.min(row, height - 1 - row);
  if (Math.min(width, height) < 4) return 0;
  if (shape === "octagon") return Math.max(0, Math.floor(Math.min(width, height) / 3) - fromEdge);
  if (shape === "cross") return fromEdge < Math.floor((height + 1) / 4) ? Math.floor((width + 1) / 4) : 0;
  if (shape !== "round" && shape !== "cave") return 0;
  const rise = (2 * row + 1) / height - 1;
  return Math.round((width / 2) * (1 - Math.sqrt(1 - rise * rise)));
}

/** Two rows, along the longer walls. Each stands free, so none parts the room. */
function addPillars(sketch: Sketch, { x, y, width, height }: Rect): void {
  for (let along = 1; along < Math.max(width, height) - 1; along += 2) {
    for (const across of [1, Math.min(width, height) - 2]) {
      if (width >= height) sketch.set(x + along, y + across, WALL);
      else sketch.set(x + across, y + along, WALL);
    }
  }
}

/**
 * Opens a gap in the wall between two rooms' plots, digs from it to each, and gives the two cells where the passage
 * ends. With `isWide`, facing rooms become one.
 */
export function carveLink(sketch: Sketch, link: Link, isWide: boolean, random: Random): [number, number] {
  const { from, to } = link;
  const isAcross = to.plot.x > from.plot.x + from.plot.width || from.plot.x > to.plot.x + to.plot.width;
  const [forward, depth, along, length] = isAcross
    ? (["x", "width", "y", "height"] as const)
    : (["y", "height", "x", "width"] as const);
  const [near, far] = from.plot[forward] < to.plot[forward] ? [from, to] : [to, from];
  const overlap = (...rects: Rect[]): [number, number] => [
    Math.max(...rects.map((rect) => rect[along])),
    Math.min(...rects.map((rect) => rect[along] + rect[length])) - 1,
  ];
  // A straight passage is best, and then one that meets either room squarely.
  const facing = overlap(near.rect, far.rect);
  const [low, high] =
    [facing, overlap(near.rect, far.plot), overlap(near.plot, far.rect)].find(([first, last]) => first <= last) ??
    overlap(near.plot, far.plot);
  const inset = Math.floor((high - low + 1) / 3);
  const [wall, at] = [far.plot[forward] - 1, random.int(low + inset, high - inset)];
  const gap = (link.gap = isAcross ? { x: wall, y: at } : { x: at, y: wall });
  sketch.set(gap.x, gap.y, FLOOR);
  const ends: [number, number] = [dig(sketch, gap, forward, near.centre), dig(sketch, gap, forward, far.centre)];
  if (!isWide || facing[1] - facing[0] < 2) return ends;
  for (let step = near.rect[forward] + near.rect[depth]; step < far.rect[forward]; step++) {
    for (let side = low; side <= high; side++) sketch.set(isAcross ? step : side, isAcross ? side : step, FLOOR);
  }
  return ends;
}

/** Digs from a gap in a plot's wall towards its room's centre, first along `axis`, until it touches floor. Gives the last cell dug. */
export function dig(sketch: Sketch, gap: Point, axis: "x" | "y", centre: Point): number {
  const { cells, width } = sketch;
  let [across, down] = [centre.x - gap.x, centre.y - gap.y];
  let cell = gap.y * width + gap.x;
  while (across !== 0 || down !== 0) {
    const isAcross = axis === "x" ? across !== 0 : down === 0;
    const [ahead, aside] = isAcross ? [Math.sign(across), width] : [Math.sign(down) * width, 1];
    if (isAcross) across -= Math.sign(across);
    else down -= Math.sign(down);
    if (cells[cell + ahead] === FLOOR) break;
    cells[(cell += ahead)] = FLOOR;
    // All floor on a plot is joined to its room, and so is each gap in its wall.
    if (cells[cell + aside] === FLOOR || cells[cell - aside] === FLOOR) break;
  }
  return cell;
}
