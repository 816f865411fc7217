import { NIL } from "../vm.ts";
import { ABSENT } from "./shape.ts";
import type { Table } from "./table.ts";

// A border is 0 or an index with a value, where the next index has none. `#` may give any, and these find Lua's.

/** For a table whose array, in Lua, has `room` items. */
export function borderFrom(table: Table, room: number): number {
  if (room > 0 && !hasItem(table, room)) return borderBetween(table, 0, room);
  return borderAbove(table, room, room + 1);
}

/** Doubles a guess until it is past the end. */
export function borderAbove(table: Table, least: number, guess: number): number {
  let present = least;
  let absent = guess;
  for (; hasItem(table, absent); absent *= 2) present = absent;
  return borderBetween(table, present, absent);
}

export function borderBetween(table: Table, from: number, to: number): number {
  let present = from;
  for (let absent = to; absent - present > 1;) {
    const middle = Math.floor((present + absent) / 2);
    if (hasItem(table, middle)) present = middle;
    else absent = middle;
  }
  return present;
}

export function hasItem(table: Table, index: number): boolean {
  if (index <= table.size) return table.list[2 * index - 2] !== NIL;
  const at = table.shape.offsetOf(index);
  return at !== ABSENT && table.values[at] !== NIL;
}
