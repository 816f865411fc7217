import type { Point } from "../../src/protocol/command.ts";
import type { Effect, MapView, VisualEffect } from "../../src/protocol/frame.ts";
import type { Projection } from "./camera.ts";
import { glyphFont } from "./sprites.ts";

/** Milliseconds. */
const STEP = 90;
const HIT = 520;
const MISSILE = 170;
/** Anything further is a jump, and does not glide. */
const LONGEST_GLIDE = 3;
const MOST_EFFECTS = 40;

/** What moves on screen between two frames. It is only for show: input never waits for it. */
export class Animation {
  #map: MapView | undefined;
  #steps = new Map<number, { readonly from: Point; readonly to: Point }>();
  #stepStart = 0;
  #effects: { readonly effect: VisualEffect; readonly start: number }[] = [];

  /** Starts towards a new frame from wherever things are now drawn. */
  begin(map: MapView, effects: readonly Effect[], now: number): void {
    const before = new Map<number, Point>();
    if (this.#map?.key === map.key) {
      const moving = this.positions(now);
      for (const entity of this.#map.entities) before.set(entity.id, moving.get(entity.id) ?? entity);
    } else {
      this.#effects = [];
    }
    this.#map = map;
    this.#stepStart = now;
    this.#steps = new Map();
    for (const to of map.entities) {
      const from = before.get(to.id) ?? to;
      const distance = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      if (distance > 0 && distance <= LONGEST_GLIDE) this.#steps.set(to.id, { from, to });
    }
    const begun = effects.flatMap((effect) => (effect.type === "sound" ? [] : { effect, start: now }));
    this.#effects = [...this.#effects, ...begun].slice(-MOST_EFFECTS);
  }

  isRunning(now: number): boolean {
    return this.positions(now).size > 0 || this.#effects.length > 0;
  }

  /** Where each entity is that has not yet reached its cell. */
  positions(now: number): Map<number, Point> {
    const share = Math.max(0, now - this.#stepStart) / STEP;
    if (share >= 1) return new Map();
    return new Map([...this.#steps].map(([id, { from, to }]) => [id, between(from, to, share)]));
  }

  drawEffects(context: CanvasRenderingContext2D, { left, top, cell }: Projection, now: number): void {
    this.#effects = this.#effects.filter(({ effect, start }) => now - start < duration(effect));
    context.save();
    context.textAlign = "center";
    for (const { effect, start } of this.#effects) {
      const share = Math.max(0, now - start) / duration(effect);
      if (effect.type === "missile") {
        const { x, y } = between(effect.from, effect.to, share);
        context.globalAlpha = 1;
        context.font = glyphFont(cell * 0.88);
        context.fillStyle = effect.colour;
        context.fillText(effect.glyph, left + (x + 0.5) * cell, top + (y + 0.79) * cell, cell);
        continue;
      }
      const [x, y] = [left + effect.at.x * cell, top + effect.at.y * cell];
      context.globalAlpha = Math.max(0, 0.55 - share * 1.6);
      context.fillStyle = "#ff4a30";
      context.fillRect(x, y, cell, cell);
      context.globalAlpha = Math.min(1, 2.5 * (1 - share));
      context.font = glyphFont(Math.max(11, cell * 0.55));
      context.lineWidth = Math.max(2, cell / 9);
      context.strokeStyle = "#140c08";
      context.fillStyle = "#ffd9a0";
      const label = [String(effect.amount), x + cell / 2, y + cell * (0.1 - share * 0.6)] as const;
      context.strokeText(...label);
      context.fillText(...label);
    }
    context.restore();
  }
}

function duration(effect: VisualEffect): number {
  return effect.type === "hit" ? HIT : MISSILE;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
