import { playerOf } from "../../../src/controls/description.ts";
import type { Point } from "../../../src/protocol/command.ts";
import type { Effect, MapView } from "../../../src/protocol/frame.ts";
import { Animation } from "../../render/animation.ts";
import { type Camera, cellAt, fitted, keptInside, type Projection, type Viewport } from "../../render/camera.ts";
import type { Lighting } from "../../render/lighting.ts";
import type { DrawOptions } from "../../render/map-renderer.ts";
import { MapSurface } from "../../render/map-surface.ts";
import { type Cleanup, later } from "../../ui/cleanup.ts";
import { token } from "../../ui/token.ts";

/** Draws over the map, in device pixels. `moving` has the entities that are between two cells. */
export type Layer = (context: CanvasRenderingContext2D, view: Projection, moving: ReadonlyMap<number, Point>) => void;

export interface MapDisplay {
  readonly map: MapView;
  readonly effects: readonly Effect[];
  readonly lighting: Lighting;
  /** A cell's side in CSS pixels, or `fit` for the whole level when that leaves it readable. */
  readonly cell: number | "fit";
  /** The cell under the pointer. */
  readonly pointed: Point | undefined;
  /** The cell being aimed at or travelled to. */
  readonly target: Point | undefined;
  readonly layer?: Layer;
  readonly pictures?: DrawOptions["pictures"];
}

/** A flame wavers for this long after each change, and then rests, so that an idle tab does no work. */
const FLICKER_MS = 4000;

/** Cell sizes in CSS pixels. */
const FIT = { largest: 30, smallest: 7, following: 14 };

/** The game's canvas: it follows the player, and draws only when something has changed or is moving. */
export class AnimatedMap extends MapSurface {
  readonly #animation = new Animation();
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #colours = { pointed: token("text-soft"), target: token("flame-bright") };
  #display: MapDisplay | undefined;
  #shownAt = 0;
  #stopWaiting: Cleanup | undefined;

  show(display: MapDisplay): void {
    if (display.map !== this.#display?.map && !this.#stillness.matches) {
      this.#shownAt = performance.now();
      this.#animation.begin(display.map, display.effects, this.#shownAt);
    }
    this.#display = display;
    this.schedule();
  }

  /** The cell at a place on the canvas, once all has come to rest. */
  cellAt(place: Point): Point | undefined {
    if (!this.#display || !this.viewport) return undefined;
    const cell = cellAt(cameraFor(this.#display, this.viewport, new Map()), this.viewport, place);
    const { width, height } = this.#display.map;
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height ? cell : undefined;
  }

  protected draw(viewport: Viewport, now: number): void {
    const display = this.#display;
    if (!display) return;
    const moving = this.#animation.positions(now);
    const waver = (display.map.flicker ?? 0) * Math.max(0, 1 - (now - this.#shownAt) / FLICKER_MS);
    const flame = 1 - waver * (0.25 + 0.15 * Math.sin(now / 70) + 0.1 * Math.sin(now / 171));
    const view = this.renderer.draw(display.map, cameraFor(display, viewport, moving), viewport, {
      ...display,
      moving,
      flame,
      time: this.#stillness.matches ? undefined : now,
    });
    const { context } = this.renderer;
    context.save();
    display.layer?.(context, view, moving);
    context.restore();
    for (const mark of ["pointed", "target"] as const) {
      const cell = display[mark];
      if (!cell) continue;
      const line = Math.max(1, Math.round(viewport.ratio * (mark === "target" ? 2 : 1)));
      context.lineWidth = line;
      context.strokeStyle = this.#colours[mark];
      const [x, y] = [view.left + cell.x * view.cell, view.top + cell.y * view.cell];
      context.strokeRect(x + line / 2, y + line / 2, view.cell - line, view.cell - line);
    }
    this.#animation.drawEffects(context, view, now);
    if (this.#animation.isRunning(now) || waver > 0) this.schedule();
    this.#awaitNextFrame();
  }

  /** Sleeps until a tile in view changes. A hidden tab is given no frame to draw in, which ends the chain there. */
  #awaitNextFrame(): void {
    this.#stopWaiting?.();
    const { nextFrame, context } = this.renderer;
    if (nextFrame === Infinity) return;
    // A canvas in a hidden pane has no width. It is drawn again when it gets one.
    this.#stopWaiting = later(nextFrame - performance.now(), () => context.canvas.clientWidth > 0 && this.schedule());
  }
}

function cameraFor({ map, cell }: MapDisplay, viewport: Viewport, moving: ReadonlyMap<number, Point>): Camera {
  const whole = fitted(map, viewport, FIT.largest);
  const player = moving.get(map.player) ?? playerOf(map);
  if (!player || (cell === "fit" && whole.cell >= FIT.smallest)) return whole;
  const middle = { x: player.x + 0.5, y: player.y + 0.5 };
  return cell === "fit" ? keptInside({ ...middle, cell: FIT.following }, map, viewport) : { ...middle, cell };
}
