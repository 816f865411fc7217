import type { Viewport } from "./camera.ts";
import { MapRenderer } from "./map-renderer.ts";
import { watchViewport } from "./viewport.ts";

/** A canvas that shows a map. It calls `draw` when its size changes, when the font arrives, and on request. */
export abstract class MapSurface {
  protected readonly renderer: MapRenderer;
  /** Unknown until the canvas has been laid out, and after it is closed. */
  protected viewport: Viewport | undefined;
  readonly #stopWatching: () => void;
  #isScheduled = false;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new MapRenderer(canvas);
    this.#stopWatching = watchViewport(canvas, (viewport) => {
      this.viewport = viewport;
      // At once, or the old picture would show stretched for a frame.
      this.draw(viewport, performance.now());
    });
    void this.renderer.ready.then(() => this.schedule());
  }

  close(): void {
    this.#stopWatching();
    this.viewport = undefined;
  }

  /** Draws on the next frame, once. */
  protected schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame((now) => {
      this.#isScheduled = false;
      if (this.viewport) this.draw(this.viewport, now);
    });
  }

  protected abstract draw(viewport: Viewport, now: number): void;
}
