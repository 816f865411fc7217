import type { Direction } from "../protocol/command.ts";
import { bars, type OneWay } from "../protocol/one-way.ts";

/** What sight and paths need to know of a level. The cell at (x, y) has the index `y * width + x`. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly flags: Uint8Array;
  /** For the cells that are `ONE_WAY`. Without it, they bar nothing. */
  readonly oneWays?: ReadonlyMap<number, OneWay> | undefined;
}

/** Blocks all walking, as a wall or a locked door does. */
export const SOLID = 1;
export const OPAQUE = 2;
/** A closed door that can be opened. It is not `SOLID`. */
export const DOOR = 4;
export const DANGER = 8;
export const OCCUPIED = 16;
export const UNKNOWN = 32;
/** Something lies here. */
export const PILED = 64;
export const ONE_WAY = 128;

/** Whether a step onto a cell goes against its one way. */
export function isWrongWay({ flags, oneWays }: Cells, cell: number, dx: number, dy: number): boolean {
  return ((flags[cell] ?? 0) & ONE_WAY) !== 0 && bars(oneWays?.get(cell), dx, dy);
}

/** Orthogonal first. A diagonal step costs the same as any other, and may cut a corner. */
export const DIRECTIONS: readonly Direction[] = [
  { dx: 0, dy: -1 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: 1, dy: -1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
  { dx: -1, dy: -1 },
];

/** `DIRECTIONS` again, for inner loops, which read typed arrays much faster. */
export const DX = Int8Array.from(DIRECTIONS, ({ dx }) => dx);
export const DY = Int8Array.from(DIRECTIONS, ({ dy }) => dy);
