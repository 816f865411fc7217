import { connect } from "../../grid/carving/connect.ts";
import { cellOf, type Point } from "../../grid/geometry.ts";
import { DOORWAY, FLOOR, type Sketch, WALL } from "../../grid/sketch.ts";
import type { Content } from "../../schema/definition.ts";
import { isDoorPaint, type LevelSketch, locksDoor } from "../placing.ts";
import { imagesOf, type Symmetry } from "./symmetry.ts";

export function sealBorder(sketch: Sketch): void {
  if (sketch.borderless) return;
  const { width, height, cells } = sketch;
  const seal = (cell: number): void => {
    if (sketch.isOpen(cell)) cells[cell] = WALL;
  };
  for (let x = 0; x < width; x++) [x, cells.length - 1 - x].forEach(seal);
  for (let y = 0; y < height; y++) [y * width, (y + 1) * width - 1].forEach(seal);
}

/** For `wallstyle none`. Terrain that the layout named, and what it protected, stays. */
export function removeInnerWalls(sketch: Sketch): void {
  const { width, height, cells, protectedCells } = sketch;
  const margin = sketch.borderless ? 0 : 1;
  for (let y = margin; y < height - margin; y++) {
    for (let cell = y * width + margin; cell < (y + 1) * width - margin; cell++) {
      if (protectedCells[cell] === 0 && (cells[cell] === WALL || cells[cell] === DOORWAY)) cells[cell] = FLOOR;
    }
  }
  // Without its walls, a one-way cell bars nothing and the graph is untrue.
  sketch.placements = sketch.placements.filter((at) => !at.way || protectedCells[cellOf(sketch, at)] === 1);
  sketch.graph = { nodes: [], edges: [] };
}

/** Joins the regions, and digs the mirror images of each tunnel too. */
export function connectMirrored(sketch: Sketch, symmetry: Symmetry): void {
  const { cells } = sketch;
  const before = symmetry.leftRight || symmetry.topBottom ? cells.slice() : undefined;
  connect(sketch);
  if (before === undefined) return;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== before[cell]) for (const image of imagesOf(sketch, symmetry, cell)) cells[image] = FLOOR;
  }
}

/** Whether a cell has walls on two opposite sides, and a way through between them. */
export function isInGap(sketch: Sketch, cell: number): boolean {
  const x = cell % sketch.width;
  const y = (cell - x) / sketch.width;
  const left = sketch.isOpenAt(x - 1, y);
  const above = sketch.isOpenAt(x, y - 1);
  return left !== above && left === sketch.isOpenAt(x + 1, y) && above === sketch.isOpenAt(x, y + 1);
}

/** 1 for each index into the palette that is a door. */
export function doorPaints(content: Content, sketch: Sketch): Uint8Array {
  return Uint8Array.from(sketch.palette, (paint) => Number(isDoorPaint(content, paint)));
}

/** Turns doors that stand in no gap into floor. One that is locked or hidden cannot go, and the first is returned. */
export function removeStrayDoors(content: Content, sketch: LevelSketch): Point | undefined {
  const { cells, protectedCells } = sketch;
  const doors = doorPaints(content, sketch);
  const isStray = (cell: number): boolean =>
    doors[cells[cell] ?? WALL] === 1 && protectedCells[cell] === 0 && !isInGap(sketch, cell);
  const needed = sketch.placements.find(
    (placement) =>
      (locksDoor(placement.spec) || placement.spec.hidden === true || placement.way?.isShortcut) &&
      isStray(cellOf(sketch, placement)),
  );
  for (let cell = 0; cell < cells.length; cell++)
    if (doors[cells[cell] ?? WALL] === 1 && isStray(cell)) cells[cell] = FLOOR;
  return needed;
}

/** Forgets what was placed on cells that were drawn over later. */
export function dropBuried(content: Content, sketch: LevelSketch, hasDoors: boolean): void {
  const doors = doorPaints(content, sketch);
  if (!hasDoors) doors[DOORWAY] = 0;
  const isOpen = (point: Point | undefined): boolean => point !== undefined && sketch.isOpenAt(point.x, point.y);
  if (!isOpen(sketch.entry)) sketch.entry = undefined;
  if (!isOpen(sketch.exit)) sketch.exit = undefined;
  sketch.placements = sketch.placements
    .filter((at) => at.spec.isInSolid === true || isOpen(at))
    .map((placement) => {
      const paint = sketch.get(placement.x, placement.y);
      const { spec } = placement;
      if (doors[paint] === 1) return placement;
      const hidden = spec.hidden === true && (paint > DOORWAY || spec.random === "trap");
      const way = placement.way?.isShortcut ? undefined : placement.way;
      return { ...placement, way, spec: { ...spec, hidden, lock: locksDoor(spec) ? undefined : spec.lock } };
    });
}
