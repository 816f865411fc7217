import { type Cells, DOOR, SOLID } from "./cells.ts";

/** How many steps a costly cell counts as. */
export const COSTLY_STEPS = 5;

/** What a walk costs besides its steps. */
export interface WalkRules {
  /** For each cell, the steps that are added for entering it: at most 120. */
  readonly tolls: Uint8Array;
  /** The walker goes through walls, but for those on the grid's edge. */
  readonly passesWalls: boolean;
}

/** A grid as one sort of walker finds it. `blocked` and `costly` are masks of flags. */
export interface Ground extends Cells, WalkRules {
  readonly blocked: number;
  readonly costly: number;
}

export function isOuterWall({ width, height }: Cells, x: number, y: number, flags: number): boolean {
  return (flags & (SOLID | DOOR)) !== 0 && (x === 0 || y === 0 || x === width - 1 || y === height - 1);
}

export function canEnter(ground: Ground, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= ground.width || y >= ground.height) return false;
  const flags = ground.flags[y * ground.width + x] ?? 0;
  return (flags & ground.blocked) === 0 && !(ground.passesWalls && isOuterWall(ground, x, y, flags));
}

/** What it costs to enter a cell, in steps. */
export function costOf({ flags, costly, tolls }: Ground, cell: number): number {
  return (((flags[cell] ?? 0) & costly) === 0 ? 1 : COSTLY_STEPS) + (tolls[cell] ?? 0);
}
