import type { Point } from "../../../../src/protocol/command.ts";
import type { MapView } from "../../../../src/protocol/frame.ts";
import type { OverlayView } from "../../../../src/protocol/studio.ts";
import type { Layer } from "../../../game/map/animated-map.ts";
import type { Projection } from "../../../render/camera.ts";
import { glyphFont } from "../../../render/sprites.ts";
import { token } from "../../../ui/token.ts";

export const OVERLAYS = ["Sight", "Paths", "Targets", "Awake"] as const;

/** Each overlay has a shape of its own besides its colour: a wash, dots, a line to a cross, a ring, and dashes. */
export function overlayLayer(
  map: MapView,
  answer: OverlayView | undefined,
  names: readonly (typeof OVERLAYS)[number][],
  selected: number | undefined,
): Layer {
  const colours = { sight: token("cool"), aim: token("danger"), path: token("good"), ghost: token("arcane") };
  const [awake, chosen] = [token("warning"), token("text")];
  return (context, view, moving) => {
    const pen = new Pen(context, view);
    const placeOf = (id: number): Point | undefined => moving.get(id) ?? map.entities.find((each) => each.id === id);
    if (names.includes("Sight") && answer?.sight) pen.wash(answer.sight, map.width, colours.sight);
    for (const { trail, glyph } of answer?.ghosts ?? []) pen.ghost(trail, glyph, colours.ghost);
    for (const { id, target, path } of answer?.aims ?? []) {
      const from = placeOf(id);
      if (names.includes("Paths")) for (const cell of path.slice(0, -1)) pen.dot(cell, colours.path);
      if (names.includes("Targets") && from) pen.aim(from, target, colours.aim);
    }
    for (const entity of map.entities) {
      const at = moving.get(entity.id) ?? entity;
      if (names.includes("Awake") && entity.health && !entity.asleep && entity.id !== map.player)
        pen.ring(at, 0.62, awake);
      if (entity.id === selected) pen.brackets(at, chosen);
    }
  };
}

/** Draws in cells. */
class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Projection,
  ) {
    context.lineWidth = Math.max(1, view.cell / 14);
    context.lineJoin = "round";
  }

  wash(cells: Uint8Array, width: number, colour: string): void {
    const { left, top, cell } = this.view;
    this.#begin(colour, 0.2);
    cells.forEach(
      (on, at) => on && this.context.rect(left + (at % width) * cell, top + Math.floor(at / width) * cell, cell, cell),
    );
    this.context.fill();
  }

  dot(at: Point, colour: string): void {
    this.#begin(colour, 0.9);
    this.context.arc(...this.#middle(at), this.view.cell * 0.13, 0, 2 * Math.PI);
    this.context.fill();
  }

  ring(at: Point, radius: number, colour: string): void {
    this.#begin(colour, 0.9);
    this.context.arc(...this.#middle(at), this.view.cell * radius, 0, 2 * Math.PI);
    this.context.stroke();
  }

  aim(from: Point, to: Point, colour: string): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    // The line stops short of both glyphs.
    const along = (cells: number): Point => ({
      x: from.x + ((to.x - from.x) * cells) / length,
      y: from.y + ((to.y - from.y) * cells) / length,
    });
    this.#line([along(0.5), along(length - 0.5)], colour);
    this.ring(to, 0.5, colour);
  }

  ghost(trail: readonly Point[], glyph: string, colour: string): void {
    const { context, view } = this;
    context.setLineDash([view.cell / 4, view.cell / 5]);
    this.#line(trail, colour);
    context.setLineDash([]);
    const last = trail.at(-1);
    if (!last) return;
    [context.font, context.textAlign, context.textBaseline] = [glyphFont(view.cell * 0.85), "center", "middle"];
    context.fillText(glyph, ...this.#middle(last));
  }

  brackets({ x, y }: Point, colour: string): void {
    for (const dx of [-0.6, 0.6]) {
      for (const dy of [-0.6, 0.6]) {
        const corner = { x: x + dx, y: y + dy };
        this.#line([{ ...corner, x: x + dx / 2 }, corner, { ...corner, y: y + dy / 2 }], colour);
      }
    }
  }

  #line(points: readonly Point[], colour: string): void {
    this.#begin(colour, 0.85);
    for (const point of points) this.context.lineTo(...this.#middle(point));
    this.context.stroke();
  }

  #begin(colour: string, alpha: number): void {
    const { context } = this;
    context.fillStyle = context.strokeStyle = colour;
    context.globalAlpha = alpha;
    context.beginPath();
  }

  #middle({ x, y }: Point): [number, number] {
    const { left, top, cell } = this.view;
    return [left + (x + 0.5) * cell, top + (y + 0.5) * cell];
  }
}
