import { ONE_WAY } from "../../grid/cells.ts";
import type { Point } from "../../protocol/command.ts";
import { bars } from "../../protocol/one-way.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";

/** Why one who stands beside a one-way cell cannot step onto it, or open it. Undefined if they can. */
export function wrongWay(walker: Entity, level: Level, to: Point): string | undefined {
  const cell = level.cellOf(to);
  if (!level.has(cell, ONE_WAY) || walker.fields.passes_walls) return undefined;
  const way = level.oneWays.get(cell);
  if (way === undefined || !bars(way, to.x - walker.x, to.y - walker.y)) return undefined;
  return way.isShortcut ? "It opens only from the other side." : `This way leads only ${way.towards}.`;
}
