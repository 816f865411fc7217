import type { Point } from "../../protocol/command.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isPlainObject } from "../../schema/given.ts";
import { required, t, type Typed } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { cellType } from "../../sim/kinds/cell.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import type { Level } from "../../sim/level.ts";

/** An entity, standing for its cell, or a cell with Lua's coordinates. */
export type Place = Entity | Point;
export const placeType = t.union(entityType, cellType);

export function place(doc: string): Typed<Place> {
  return required(placeType, doc);
}

/** The engine's point for a place. An entity stays itself, so that it can be followed. */
export function toPoint(where: Place): Point {
  return isPlainObject(where) ? { x: where.x - 1, y: where.y - 1 } : where;
}

/** The point of a place that must be on a level. */
export function pointOn(level: Level | undefined, where: Place): Point {
  if (!(where instanceof Entity)) return toPoint(where);
  const body = where.outermost;
  if (body.level === undefined || body.level !== level)
    throw new Mistake(`the ${where.fields.name} is not on the same level.`);
  return body;
}

/** The index of a place's cell, or undefined when it is off the level. */
export function cellAt(level: Level, where: Place): number | undefined {
  const point = pointOn(level, where);
  return level.contains(point) ? level.cellOf(point) : undefined;
}

export function cellInside(level: Level, where: Place): number {
  const cell = cellAt(level, where);
  if (cell !== undefined) return cell;
  throw new Mistake(`cell ${where.x}, ${where.y} is outside the level, which is ${level.width} by ${level.height}.`);
}
