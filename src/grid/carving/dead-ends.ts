import type { Random } from "../random.ts";
import { FLOOR, type Sketch, WALL } from "../sketch.ts";

/** The ways out of a cell that is not on the border. */
function waysOut(sketch: Sketch, cell: number): number {
  const { width } = sketch;
  return (
    +sketch.isOpen(cell - 1) + +sketch.isOpen(cell + 1) + +sketch.isOpen(cell - width) + +sketch.isOpen(cell + width)
  );
}

function isInside({ width, cells }: Sketch, cell: number): boolean {
  const x = cell % width;
  return x > 0 && x < width - 1 && cell > width && cell < cells.length - width;
}

function isDeadEnd(sketch: Sketch, cell: number): boolean {
  return sketch.isOpen(cell) && isInside(sketch, cell) && waysOut(sketch, cell) === 1;
}

/** The open cells inside the border that have one orthogonal way out. */
export function deadEnds(sketch: Sketch): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < sketch.cells.length; cell++) if (isDeadEnd(sketch, cell)) found.push(cell);
  return found;
}

/** Turns dead ends into loops, each by chance, where one unprotected wall parts them from another passage. */
export function braid(sketch: Sketch, chance: number, random: Random): void {
  const { width, cells, protectedCells } = sketch;
  const steps = [1, width, -1, -width];

  /** Digging here must open neither a block of four nor a diagonal gap, which would spoil the look of a maze. */
  function isNeat(wall: number): boolean {
    return steps.every((step, index) => {
      const side = steps[(index + 1) & 3] ?? 0;
      return !sketch.isOpen(wall + step + side) || sketch.isOpen(wall + step) !== sketch.isOpen(wall + side);
    });
  }

  for (const end of random.shuffle(deadEnds(sketch))) {
    if (!isDeadEnd(sketch, end) || !random.chance(chance)) continue;
    const first = random.int(0, 3);
    for (let tries = 0; tries < 4; tries++) {
      const wall = end + (steps[(first + tries) & 3] ?? 0);
      if (sketch.isOpen(wall) || protectedCells[wall] === 1 || !isInside(sketch, wall)) continue;
      if (waysOut(sketch, wall) < 2 || !isNeat(wall)) continue;
      cells[wall] = FLOOR;
      break;
    }
  }
}

/** Walls up dead ends, by at most `depth` cells each. It stops at pinned cells. */
export function prune(sketch: Sketch, depth: number): void {
  const { width, cells } = sketch;
  const pinned = sketch.pinnedCells();
  let ends = deadEnds(sketch);
  for (let pass = 0; pass < depth && ends.length > 0; pass++) {
    const next: number[] = [];
    for (const end of ends) {
      if (pinned[end] === 1 || !isDeadEnd(sketch, end)) continue;
      cells[end] = WALL;
      for (const step of [1, width, -1, -width]) if (isDeadEnd(sketch, end + step)) next.push(end + step);
    }
    ends = next;
  }
}
