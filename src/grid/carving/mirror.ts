import { joinedGraphs, movedGraph } from "../../protocol/level-graph.ts";
import { mirrored } from "../../protocol/one-way.ts";
import type { Point } from "../geometry.ts";
import type { Sketch } from "../sketch.ts";

export type MirrorAxis = "left_right" | "top_bottom";

/**
 * Replaces the right half with the mirror image of the left, or the bottom with that of the top, in place. Protection
 * and placements are mirrored too. An entry or exit in the half that is replaced is forgotten.
 *
 * To mirror a part, make it one cell larger than the half, so that its wall at the seam is lost: `resized` to the whole
 * size, then this.
 */
export function mirror<Spec>(sketch: Sketch<Spec>, axis: MirrorAxis): void {
  const { width, height } = sketch;
  for (const layer of [sketch.cells, sketch.protectedCells]) {
    if (axis === "left_right") {
      for (let row = 0; row < layer.length; row += width) {
        for (let left = row, right = row + width - 1; left < right; left++, right--) layer[right] = layer[left] ?? 0;
      }
    } else {
      for (let top = 0, bottom = height - 1; top < bottom; top++, bottom--) {
        layer.copyWithin(bottom * width, top * width, (top + 1) * width);
      }
    }
  }

  /** Negative in the half that is kept, and 0 on the middle line. */
  function side({ x, y }: Point): number {
    return axis === "left_right" ? 2 * x - (width - 1) : 2 * y - (height - 1);
  }

  function image({ x, y }: Point): Point {
    return axis === "left_right" ? { x: width - 1 - x, y } : { x, y: height - 1 - y };
  }

  const kept = movedGraph(sketch.graph, (point) => (side(point) <= 0 ? point : undefined));
  sketch.graph = joinedGraphs(kept, movedGraph(kept, image));
  if (sketch.entry !== undefined && side(sketch.entry) > 0) sketch.entry = undefined;
  if (sketch.exit !== undefined && side(sketch.exit) > 0) sketch.exit = undefined;
  const images = sketch.placements
    .filter((placement) => side(placement) < 0)
    .map(({ x, y, spec, way }) => ({
      ...image({ x, y }),
      spec,
      ...(way && { way: { ...way, towards: mirrored(way.towards, axis) } }),
    }));
  sketch.placements = [...sketch.placements.filter((placement) => side(placement) <= 0), ...images];
}
