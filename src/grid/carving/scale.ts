import { joinedGraphs, movedGraph } from "../../protocol/level-graph.ts";
import { STEPS } from "../../protocol/one-way.ts";
import type { Point } from "../geometry.ts";
import { DOORWAY, FLOOR, type Sketch, WALL } from "../sketch.ts";

/** A copy in which each cell is a square of `factor` cells a side. A thing that was placed is still placed once. */
export function scale<Spec>(sketch: Sketch<Spec>, factor: number): Sketch<Spec> {
  const large = sketch.blank(sketch.width * factor, sketch.height * factor);
  for (let y = 0, cell = 0; y < large.height; y++) {
    const row = Math.floor(y / factor) * sketch.width;
    for (let x = 0; x < large.width; x++, cell++) {
      const from = row + Math.floor(x / factor);
      large.cells[cell] = sketch.cells[from] ?? WALL;
      large.protectedCells[cell] = sketch.protectedCells[from] ?? 0;
    }
  }
  const offset = (factor - 1) >> 1;
  carryMarks(sketch, large, factor, offset);
  // A one-way cell becomes a row of them, so that it still fills its passage.
  large.placements = large.placements.flatMap((placement) => {
    if (placement.way === undefined) return placement;
    const across = STEPS[placement.way.towards].dx === 0 ? "x" : "y";
    return Array.from({ length: factor }, (_, at) => ({ ...placement, [across]: placement[across] - offset + at }));
  });
  return large;
}

/**
 * A copy with n cells spread to 2n − 1. A new cell is solid only where all that it lies between are, so thin walls stay
 * thin and corridors become three wide. Walls reach up to a door or a one-way cell, so that it still fills its gap.
 */
export function expand2x<Spec>(sketch: Sketch<Spec>): Sketch<Spec> {
  const { width, protectedCells, solidPaints } = sketch;
  const cells = sketch.cells.slice();
  const ways = sketch.placements.filter(({ x, y, way }) => way !== undefined && sketch.isOpenAt(x, y));
  for (const { x, y } of ways) cells[y * width + x] = DOORWAY;
  const large = sketch.blank(2 * width - 1, 2 * sketch.height - 1);

  /** Of the two sides of a new cell, the one whose paint it takes: the more open. */
  function openness(paint: number): number {
    if (paint === DOORWAY) return 0;
    if (solidPaints[paint] === 1) return paint === WALL ? 2 : 1;
    return paint === FLOOR ? 4 : 3;
  }

  function between(one: number, other: number): number {
    return openness(one) >= openness(other) ? one : other;
  }

  for (let y = 0, cell = 0; y < large.height; y++) {
    const above = (y >> 1) * width;
    const below = ((y + 1) >> 1) * width;
    for (let x = 0; x < large.width; x++, cell++) {
      const left = x >> 1;
      const right = (x + 1) >> 1;
      const paint = between(
        between(cells[above + left] ?? WALL, cells[above + right] ?? WALL),
        between(cells[below + left] ?? WALL, cells[below + right] ?? WALL),
      );
      const joinsDoors = paint === DOORWAY && ((x | y) & 1) === 1;
      large.cells[cell] = joinsDoors ? betweenDoors(sketch, left, y >> 1, left !== right) : paint;
      large.protectedCells[cell] =
        (protectedCells[above + left] ?? 0) &
        (protectedCells[above + right] ?? 0) &
        (protectedCells[below + left] ?? 0) &
        (protectedCells[below + right] ?? 0);
    }
  }
  for (const { x, y } of ways) large.set(2 * x, 2 * y, sketch.get(x, y));
  carryMarks(sketch, large, 2, 0);
  return large;
}

/** Doors side by side get a post between them, and doors one behind the other get floor. */
function betweenDoors(sketch: Sketch, x: number, y: number, inRow: boolean): number {
  const sideBySide = inRow ? sketch.isOpenAt(x, y - 1) : sketch.isOpenAt(x - 1, y);
  return sideBySide ? WALL : FLOOR;
}

function carryMarks<Spec>(small: Sketch<Spec>, large: Sketch<Spec>, factor: number, offset: number): void {
  function moved({ x, y }: Point): Point {
    return { x: x * factor + offset, y: y * factor + offset };
  }
  large.entry = small.entry && moved(small.entry);
  large.exit = small.exit && moved(small.exit);
  large.graph = joinedGraphs(movedGraph(small.graph, moved));
  large.placements = small.placements.map((placement) => ({ ...placement, ...moved(placement) }));
}
