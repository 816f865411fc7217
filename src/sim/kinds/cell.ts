import type { Point } from "../../protocol/command.ts";
import { required, t } from "../../schema/types.ts";

const FAR = 100_000;
const coordinate = t.integer({ min: -FAR, max: FAR });

/** Like every record, it allows no other keys. A table that has more is made a cell with `{ x = it.x, y = it.y }`. */
export const cellType = t.record(
  { x: required(coordinate, "The column, from 1."), y: required(coordinate, "The row, from 1.") },
  "Cell",
);

/** A point of the engine's, with Lua's coordinates. */
export function toCell({ x, y }: Point): Point {
  return { x: x + 1, y: y + 1 };
}
