import { Mistake } from "../../protocol/problem.ts";
import { embedder, INTEGER, integer, NIL, type Slot, STRING, type TValue } from "../vm.ts";
import { cellValue, readCell } from "./cells.ts";
import { ABSENT } from "./shape.ts";
import { NO_PLACE, normalKey, type Table } from "./table.ts";

// The order is the list from 1 up, and then the other keys as they were added.
//
// The nil of a removed key is marked with a number. Below zero, it names the call from the host in which a traversal
// removed the key: while that call lasts the key is held in its place. Above zero, it is an offset to skip ahead to.

/**
 * Lua's `next`. It gives false, and writes nothing, at the end. The table `remembers` the place for a traversal that
 * the stack will not show: one by calls of `next`, or in a coroutine.
 */
export function next(table: Table, after: TValue, key: Slot, value: Slot, remembers: boolean): boolean {
  const place = placeAfter(table, after);
  if (remembers || table.givenIn !== embedder.meter.calls) table.given = remembers ? place : NO_PLACE;
  table.givenIn = embedder.meter.calls;
  if (place === NO_PLACE) return false;
  if (place < 0) {
    key.type = INTEGER;
    key.value = -place;
    readCell(table.list, -2 * place - 2, value);
  } else {
    table.shape.cursor = place;
    readCell(table.shape.keys, place, key);
    readCell(table.values, place, value);
  }
  return true;
}

/** An offset, or minus an index. */
function placeAfter(table: Table, after: TValue): number {
  if (after.type === NIL) return itemFrom(table, table.leadingHoles);
  if (after.type === INTEGER && after.value > 0 && after.value <= table.size) return itemFrom(table, after.value);
  const { keys, cursor, end } = table.shape;
  // The search for a long key is charged, so it is never skipped.
  const isShort = after.type !== STRING || after.value.hash.length <= 64;
  if (isShort && cursor < end && keys[cursor + 1] === after.value && keys[cursor] === after.type)
    return fieldFrom(table, cursor + 2);
  return placeAfterSearch(table, normalKey(after));
}

function placeAfterSearch(table: Table, after: TValue): number {
  const index = after.type === INTEGER && after.value > 0 ? after.value : 0;
  if (index > 0 && index <= table.size) return itemFrom(table, index);
  const at = table.offsetOf(after);
  if (at !== ABSENT) return fieldFrom(table, at + 2);
  // It may have been the last item of the list, which is shorter since it was cleared.
  if (index > 0 && (table.givenIn !== 0 || table.list[2 * index - 2] === NIL)) return fieldFrom(table, 0);
  throw new Mistake("invalid key to 'next'");
}

function itemFrom(table: Table, passed: number): number {
  const { list, size } = table;
  let index = passed;
  while (index < size && list[2 * index] === NIL) index++;
  if (index > passed) embedder.meter.owe((index - passed) >> 2);
  return index < size ? -index - 1 : fieldFrom(table, 0);
}

function fieldFrom(table: Table, start: number): number {
  const { end } = table.shape;
  let at = Math.max(start, table.first);
  if (at < end && table.values[at] === NIL) at = skipRemoved(table, at);
  return at < end ? at : NO_PLACE;
}

/** No save holds removed keys, so to pass them costs nothing, and must take next to no time. Held ones are paid for. */
function skipRemoved(table: Table, start: number): number {
  const { shape, values } = table;
  let at = start;
  let held = 0;
  while (at < shape.end && values[at] === NIL) {
    if (table.isHeld(at)) {
      held++;
      at += 2;
      continue;
    }
    const from = at;
    while (at < shape.end && values[at] === NIL && !table.isHeld(at)) at = hop(values, at);
    // A record's keys change places, and are few.
    if (shape.tree !== undefined) continue;
    for (let passed = from; passed < at;) {
      const following = hop(values, passed);
      values[passed + 1] = at;
      passed = following;
    }
  }
  embedder.meter.owe(held >> 1);
  if (start === table.first) table.first = at;
  return at;
}

function hop(values: readonly unknown[], at: number): number {
  return Math.max(at + 2, values[at + 1] as number);
}

/** For the host, in the order of `next`. `visit` may remove keys, and stops it by giving false. */
export function forEachEntry(table: Table, visit: (key: TValue, value: TValue) => boolean | void): void {
  for (let index = table.leadingHoles; index < table.size; index++) {
    if (table.list[2 * index] !== NIL && visit(integer(index + 1), cellValue(table.list, 2 * index)) === false) return;
  }
  forEachField(table, visit);
}

/** The same for the keys outside the list. */
export function forEachField(table: Table, visit: (key: TValue, value: TValue) => boolean | void): void {
  for (let at = fieldFrom(table, 0); at !== NO_PLACE; at = fieldFrom(table, at + 2)) {
    if (visit(cellValue(table.shape.keys, at), cellValue(table.values, at)) === false) return;
  }
}
