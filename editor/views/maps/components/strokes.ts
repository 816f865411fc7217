import type { Point } from "../../../../src/protocol/command.ts";
import type { Decoration } from "../../../painter/map-canvas.ts";
import type { Projection } from "../../../render/camera.ts";
import { token } from "../../../ui/token.ts";

/** `share` is its width, in cells. `dashes` are in CSS pixels. */
export function line(
  cells: readonly Point[],
  colour: string,
  share: number,
  dashes: readonly number[] = [],
): Decoration {
  return (context, view) => {
    context.setLineDash(dashes.map((length) => length * devicePixelRatio));
    context.beginPath();
    for (const cell of cells) context.lineTo(...middleOf(view, cell));
    strokeClearly(context, colour, view.cell * share);
  };
}

/** A dark edge keeps a line clear on any terrain. */
export function strokeClearly(context: CanvasRenderingContext2D, colour: string, wanted: number): void {
  const width = Math.max(1.5 * devicePixelRatio, wanted);
  context.lineJoin = "round";
  context.strokeStyle = token("void");
  context.lineWidth = width + 2 * devicePixelRatio;
  context.stroke();
  context.strokeStyle = token(colour);
  context.lineWidth = width;
  context.stroke();
}

export function middleOf({ left, top, cell }: Projection, { x, y }: Point): [number, number] {
  return [left + (x + 0.5) * cell, top + (y + 0.5) * cell];
}
