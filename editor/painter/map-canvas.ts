import type { Point } from "../../src/protocol/command.ts";
import type { MapView } from "../../src/protocol/frame.ts";
import { type Camera, cellAt, fitted, panned, type Projection, type Viewport, zoomed } from "../render/camera.ts";
import { MapSurface } from "../render/map-surface.ts";

/** Draws over a map, in device pixels. Each starts with the context in its usual state. */
export type Decoration = (context: CanvasRenderingContext2D, view: Projection) => void;

/** Sides of a cell in CSS pixels. */
const CELL = { smallest: 0.25, largestFitted: 40, largest: 96 };

/** A canvas with a camera, which shows the whole map until it is moved. It draws only when something has changed. */
export class MapCanvas extends MapSurface {
  readonly #margin: number;
  #picture: MapView | undefined;
  #decorations: readonly Decoration[] = [];
  #moved: Camera | undefined;

  constructor(canvas: HTMLCanvasElement, margin: number) {
    super(canvas);
    this.#margin = margin;
  }

  show(picture: MapView, decorations: readonly Decoration[]): void {
    [this.#picture, this.#decorations] = [picture, decorations];
    this.schedule();
  }

  /** The cell at a place on the canvas, in CSS pixels. It may lie outside the map. */
  cellAt(place: Point): Point | undefined {
    const camera = this.#camera();
    return camera && this.viewport && cellAt(camera, this.viewport, place);
  }

  fit(): void {
    this.#moved = undefined;
    this.schedule();
  }

  /** Drags the map by so many CSS pixels. */
  pan(dx: number, dy: number): void {
    const camera = this.#camera();
    if (camera) this.#move(panned(camera, { x: dx, y: dy }));
  }

  /** What is at `place`, or else in the middle, stays where it is. */
  zoom(factor: number, place?: Point): void {
    const [camera, viewport] = [this.#camera(), this.viewport];
    if (!camera || !viewport) return;
    const about = place ? { x: place.x - viewport.width / 2, y: place.y - viewport.height / 2 } : { x: 0, y: 0 };
    this.#move(zoomed(camera, factor, about, CELL));
  }

  /** Pans no more than it takes to show a cell. */
  reveal({ x, y }: Point): void {
    const [camera, viewport] = [this.#moved, this.viewport];
    if (!camera || !viewport) return;
    const near = (middle: number, wanted: number, pixels: number): number => {
      const reach = Math.max(0, pixels / camera.cell / 2 - 1.5);
      return Math.min(Math.max(middle, wanted + 0.5 - reach), wanted + 0.5 + reach);
    };
    this.#move({ ...camera, x: near(camera.x, x, viewport.width), y: near(camera.y, y, viewport.height) });
  }

  /** The middle of the canvas stays over the map, so that it cannot be lost. */
  #move({ x, y, cell }: Camera): void {
    const { width = 0, height = 0 } = this.#picture ?? {};
    this.#moved = { x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), height), cell };
    this.schedule();
  }

  #camera(): Camera | undefined {
    if (!this.#picture || !this.viewport) return undefined;
    const inside = (side: number): number => Math.max(1, side - this.#margin * 2);
    const room = { width: inside(this.viewport.width), height: inside(this.viewport.height) };
    return this.#moved ?? fitted(this.#picture, room, CELL.largestFitted);
  }

  protected draw(viewport: Viewport): void {
    const camera = this.#camera();
    if (!camera || !this.#picture) return;
    const view = this.renderer.draw(this.#picture, camera, viewport, { lighting: "flat" });
    const { context } = this.renderer;
    for (const decorate of this.#decorations) {
      context.save();
      decorate(context, view);
      context.restore();
    }
  }
}
