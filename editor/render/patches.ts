import { context2d, OPAQUE } from "./atlas.ts";
import { type Area, areaOf, type Bounds, type Projection, type Size } from "./camera.ts";

/** One drawing pass over a level, such as the terrain or the light. */
export interface Pass {
  /** Changes whenever this pass would paint the cell differently. A cell's paint may spill into its neighbours. */
  readonly signatureOf: (cell: number) => number;
  readonly paint: (context: CanvasRenderingContext2D, area: Area, view: Projection) => void;
}

/** A patch as it is after one pass. */
interface PassImage {
  readonly context: CanvasRenderingContext2D;
  /** The signatures that its cells, and those around them, had when they were painted. */
  readonly signatures: Float64Array;
}

/** A square of cells. `x` and `y` are those of its top left cell. */
interface Patch {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** One for each pass. */
  readonly images: PassImage[];
}

/** A patch has about this many device pixels a side. */
const PATCH_PIXELS = 256;
const OFF_THE_LEVEL = -1;

/** Caches a level's passes in square patches and repaints only what changes, as a whole screen takes over a frame. */
export class Patches {
  readonly #slots = new Map<number, PassImage[]>();
  #cell = 0;

  /** Has everything repainted, for a change that the signatures do not show. */
  clear(): void {
    for (const images of this.#slots.values()) for (const { signatures } of images) signatures.fill(NaN);
  }

  draw(target: CanvasRenderingContext2D, level: Size, passes: readonly Pass[], area: Area, view: Projection): void {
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
        const patch = { x: column * side, y: row * side, side, images: this.#slots.get(slot) ?? [] };
        this.#slots.set(slot, patch.images);
        const picture = refreshed(patch, level, passes, cell);
        if (picture) target.drawImage(picture, left + patch.x * cell, top + patch.y * cell);
      }
    }
  }
}

/** Repaints a patch and gives its last image. A cell that changed in one pass is repainted in all later ones. */
function refreshed(patch: Patch, level: Size, passes: readonly Pass[], cell: number): HTMLCanvasElement | undefined {
  const { x, y, side, images } = patch;
  const view = { left: -x * cell, top: -y * cell, cell };
  const changed = { west: Infinity, north: Infinity, east: -Infinity, south: -Infinity };
  let below: HTMLCanvasElement | undefined;
  for (const [index, pass] of passes.entries()) {
    const { context, signatures } = (images[index] ??= newImage(side, cell));
    noteChanges(patch, level, pass, signatures, changed);
    const { west, north, east, south } = changed;
    if (west <= east) {
      context.save();
      context.beginPath();
      context.rect((west - x - 1) * cell, (north - y - 1) * cell, (east - west + 3) * cell, (south - north + 3) * cell);
      context.clip();
      if (below) context.drawImage(below, 0, 0);
      else context.clearRect(0, 0, side * cell, side * cell);
      // A changed cell spills into its neighbours, and their neighbours spill into them.
      const needed = {
        west: Math.max(west - 2, x - 1),
        north: Math.max(north - 2, y - 1),
        east: Math.min(east + 2, x + side),
        south: Math.min(south + 2, y + side),
      };
      pass.paint(context, areaOf(needed, level), view);
      context.restore();
    }
    below = context.canvas;
  }
  return below;
}

function newImage(side: number, cell: number): PassImage {
  const context = context2d(document.createElement("canvas"), OPAQUE);
  context.canvas.width = context.canvas.height = side * cell;
  return { context, signatures: new Float64Array((side + 2) ** 2).fill(NaN) };
}

/** Brings `signatures` up to date, and widens `changed` to hold each cell whose signature changed. */
function noteChanges(
  patch: Patch,
  { width, height }: Size,
  pass: Pass,
  signatures: Float64Array,
  changed: Bounds,
): void {
  for (let y = patch.y - 1, at = 0; y <= patch.y + patch.side; y++) {
    for (let x = patch.x - 1; x <= patch.x + patch.side; x++, at++) {
      const signature = x < 0 || y < 0 || x >= width || y >= height ? OFF_THE_LEVEL : pass.signatureOf(y * width + x);
      if (signatures[at] === signature) continue;
      signatures[at] = signature;
      changed.west = Math.min(changed.west, x);
      changed.north = Math.min(changed.north, y);
      changed.east = Math.max(changed.east, x);
      changed.south = Math.max(changed.south, y);
    }
  }
}
