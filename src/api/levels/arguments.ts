import type { Point, Rect } from "../../grid/geometry.ts";
import type { Json, Schemas } from "../../protocol/schema.ts";
import { defaulted, optional, required, t, type Typed, type ValuesOf } from "../../schema/types.ts";

/** A shape may reach well beyond the largest level, but not so far that finding its visible part takes long. */
const FAR = 10_000;

const cell = t.integer({ min: -FAR, max: FAR });
const position = t.number({ min: -FAR, max: FAR });
const length = t.integer({ min: -FAR, max: FAR });

export const CELL = { x: required(cell, "The column, from 1."), y: required(cell, "The row, from 1.") };

/** For shapes, whose points may lie between cells. */
export function coordinate(doc: string): Typed<number> {
  return required(position, doc);
}

export function radius(doc: string): Typed<number> {
  return required(t.number({ min: 0, max: FAR }), doc);
}

export function share(value: number, doc: string): Typed<number> {
  return defaulted(t.number({ min: 0, max: 1 }), value, doc);
}

export const POINT = t.record({ x: coordinate("The column, from 1."), y: coordinate("The row, from 1.") }, "GridPoint");

export const RECT = t.record(
  {
    x: required(cell, "Its left column, from 1."),
    y: required(cell, "Its top row, from 1."),
    width: required(length, "In cells."),
    height: required(length, "In cells."),
  },
  "Rect",
);

export const PAINT = required(t.string(), `"wall", "floor", "door" or the id of a terrain.`);
export const WIDTH = defaulted(t.integer({ min: 1, max: 100 }), 1, "How many cells wide it is.");
export const ANYWHERE = optional(RECT, "Where. Unset: the whole grid.");
export const INSIDE = optional(RECT, "Where. Unset: all but the border.");
export const CHANGED = required(t.integer(), "How many cells changed.");

/** A last argument that may be left out, as may each of its fields. */
export function options<Fields extends Schemas>(name: string, fields: Fields): Typed<ValuesOf<Fields>> {
  const defaults: Record<string, Json> = {};
  for (const [key, field] of Object.entries(fields)) if (field.default !== undefined) defaults[key] = field.default;
  return { ...t.record(fields, name), doc: "Each may be left out.", default: defaults };
}

/** Lua counts from 1, and the engine from 0. */
export function pointFromLua({ x, y }: Point): Point {
  return { x: x - 1, y: y - 1 };
}

export function rectFromLua({ x, y, width, height }: Rect): Rect {
  return { x: x - 1, y: y - 1, width, height };
}

export function rectToLua({ x, y, width, height }: Rect): Rect {
  return { x: x + 1, y: y + 1, width, height };
}
