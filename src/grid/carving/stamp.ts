import { graphSize, joinedGraphs, movedGraph } from "../../protocol/level-graph.ts";
import { clip, contains, type Point } from "../geometry.ts";
import { type Sketch, WALL } from "../sketch.ts";

/**
 * Copies one sketch onto another with its top left cell at (left, top): paints, protection, placements and graph. Its entry
 * and exit count only where the target has none. What falls beyond the edge is lost.
 */
export function stamp<Spec>(target: Sketch<Spec>, source: Sketch<Spec>, left: number, top: number): void {
  const paints = Uint8Array.from(source.palette, (paint) => target.addPaint(paint));
  const area = clip({ x: left, y: top, width: source.width, height: source.height }, target);
  for (let y = area.y; y < area.y + area.height; y++) {
    let from = (y - top) * source.width + area.x - left;
    let to = y * target.width + area.x;
    for (let count = 0; count < area.width; count++, from++, to++) {
      target.cells[to] = paints[source.cells[from] ?? WALL] ?? WALL;
      if (source.protectedCells[from] === 1) target.protectedCells[to] = 1;
    }
  }

  function moved(point: Point | undefined): Point | undefined {
    if (point === undefined || !contains(target, point.x + left, point.y + top)) return undefined;
    return { x: point.x + left, y: point.y + top };
  }

  target.entry ??= moved(source.entry);
  target.exit ??= moved(source.exit);
  if (graphSize(source.graph) > 0) target.graph = joinedGraphs(target.graph, movedGraph(source.graph, moved));
  for (const placement of source.placements) {
    const point = moved(placement);
    if (point !== undefined) target.placements.push({ ...placement, ...point });
  }
}

/** A copy of another size, cut or padded with wall at the right and the bottom. */
export function resized<Spec>(sketch: Sketch<Spec>, width: number, height: number): Sketch<Spec> {
  const copy = sketch.blank(width, height);
  stamp(copy, sketch, 0, 0);
  return copy;
}
