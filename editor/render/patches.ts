import { context2d, OPAQUE } from "./atlas.ts";
import { type Area, areaOf, type Bounds, type Projection, type Size } from "./camera.ts";

/** One pass of paint over a level. */
export interface Coat {
  /** A number that changes whenever what this coat paints for the cell does. That may reach one cell over. */
  readonly signOf: (cell: number) => number;
  readonly paint: (context: CanvasRenderingContext2D, area: Area, view: Projection) => void;
}

/** A patch as it is after one coat. */
interface Sheet {
  readonly context: CanvasRenderingContext2D;
  /** Of its cells and those around them, when they were painted. */
  readonly signs: Float32Array;
}

/** A square of cells, from its first. */
interface Patch {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** One for each coat. */
  readonly sheets: Sheet[];
}

/** A patch has about this many device pixels a side. */
const PATCH_PIXELS = 256;
const OFF_THE_LEVEL = -1;

/** Keeps a level's coats in square patches and paints only what changes, as painting a screen takes over a frame. */
export class Patches {
  readonly #slots = new Map<number, Sheet[]>();
  #cell = 0;

  /** For a change that the signs do not show. */
  clear(): void {
    for (const sheets of this.#slots.values()) for (const { signs } of sheets) signs.fill(NaN);
  }

  draw(target: CanvasRenderingContext2D, level: Size, coats: readonly Coat[], area: Area, view: Projection): void {
    const { left, top, cell } = view;
    if (cell !== this.#cell) this.#slots.clear();
    this.#cell = cell;
    const side = Math.ceil(PATCH_PIXELS / cell);
    // A patch that leaves the screen at one edge gives its slot to the one that comes in at the other.
    const slotsOver = (pixels: number): number => Math.ceil((pixels / cell + 3) / side) + 1;
    const [columns, rows] = [slotsOver(target.canvas.width), slotsOver(target.canvas.height)];
    for (let row = Math.floor(area.y / side); row * side < area.y + area.height; row++) {
      for (let column = Math.floor(area.x / side); column * side < area.x + area.width; column++) {
        const slot = (row % rows) * columns + (column % columns);
        const patch = { x: column * side, y: row * side, side, sheets: this.#slots.get(slot) ?? [] };
        this.#slots.set(slot, patch.sheets);
        const picture = refreshed(patch, level, coats, cell);
        if (picture) target.drawImage(picture, left + patch.x * cell, top + patch.y * cell);
      }
    }
  }
}

/** Gives the topmost sheet. Where a coat has changed, so have all above it. */
function refreshed(patch: Patch, level: Size, coats: readonly Coat[], cell: number): HTMLCanvasElement | undefined {
  const { x, y, side, sheets } = patch;
  const view = { left: -x * cell, top: -y * cell, cell };
  const changed = { west: Infinity, north: Infinity, east: -Infinity, south: -Infinity };
  let below: HTMLCanvasElement | undefined;
  for (const [index, coat] of coats.entries()) {
    const { context, signs } = (sheets[index] ??= newSheet(side, cell));
    noteChanges(patch, level, coat, signs, changed);
    const { west, north, east, south } = changed;
    if (west <= east) {
      context.save();
      context.beginPath();
      context.rect((west - x - 1) * cell, (north - y - 1) * cell, (east - west + 3) * cell, (south - north + 3) * cell);
      context.clip();
      if (below) context.drawImage(below, 0, 0);
      else context.clearRect(0, 0, side * cell, side * cell);
      // The cells that a change reaches into, and those that reach into them.
      const needed = {
        west: Math.max(west - 2, x - 1),
        north: Math.max(north - 2, y - 1),
        east: Math.min(east + 2, x + side),
        south: Math.min(south + 2, y + side),
      };
      coat.paint(context, areaOf(needed, level), view);
      context.restore();
    }
    below = context.canvas;
  }
  return below;
}

function newSheet(side: number, cell: number): Sheet {
  const context = context2d(document.createElement("canvas"), OPAQUE);
  context.canvas.width = context.canvas.height = side * cell;
  return { context, signs: new Float32Array((side + 2) ** 2).fill(NaN) };
}

/** Brings `signs` up to date, and widens `changed` to hold each cell whose sign was another. */
function noteChanges(patch: Patch, { width, height }: Size, coat: Coat, signs: Float32Array, changed: Bounds): void {
  for (let y = patch.y - 1, at = 0; y <= patch.y + patch.side; y++) {
    for (let x = patch.x - 1; x <= patch.x + patch.side; x++, at++) {
      const sign = x < 0 || y < 0 || x >= width || y >= height ? OFF_THE_LEVEL : coat.signOf(y * width + x);
      if (signs[at] === sign) continue;
      signs[at] = sign;
      changed.west = Math.min(changed.west, x);
      changed.north = Math.min(changed.north, y);
      changed.east = Math.max(changed.east, x);
      changed.south = Math.max(changed.south, y);
    }
  }
}
