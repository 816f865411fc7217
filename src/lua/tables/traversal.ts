import { Mistake } from "../../protocol/problem.ts";
import { embedder, INTEGER, integer, NIL, type Slot, type TValue } from "../vm.ts";
import { cellValue, identityOf, readCell } from "./cells.ts";
import { ABSENT } from "./shape.ts";
import { normalKey, type Table } from "./table.ts";

// The order is the list from 1 up, and then the other keys as they were added.
//
// The nil of a removed key is marked with a number. Below zero, it names the call from the host in which a traversal
// removed the key: while that call lasts the key is held in its place. Above zero, it is an offset to skip ahead to.

/** Lua's `next`. It gives false, and writes nothing, at the end. */
export function next(table: Table, after: TValue, key: Slot, value: Slot): boolean {
  const { meter } = embedder;
  if (table.traversedIn !== meter.calls) {
    table.traversedIn = meter.calls;
    table.traversals = 1;
  } else if (after.type === NIL) table.traversals++;

  const { shape, list, size } = table;
  let index = size;
  let at = table.first;
  if (after.type === NIL) index = table.leadingHoles;
  else if (after.type === INTEGER && after.value > 0 && after.value <= size) index = after.value;
  else if (shape.keys[shape.cursor + 1] === after.value && shape.keys[shape.cursor] === after.type)
    at = shape.cursor + 2;
  else return nextAfterSearch(table, after, key, value);

  for (; index < size; index++) {
    if (list[2 * index] === NIL) meter.owe(index & 1);
    else {
      key.type = INTEGER;
      key.value = index + 1;
      readCell(list, 2 * index, value);
      return true;
    }
  }
  return nextFrom(table, at, key, value);
}

function nextAfterSearch(table: Table, after: TValue, key: Slot, value: Slot): boolean {
  const normal = normalKey(after);
  const isIndex = normal.type === INTEGER && normal.value > 0;
  if (isIndex && normal.value <= table.size) return next(table, normal, key, value);
  const at = table.shape.offsetOf(identityOf(normal));
  if (at !== ABSENT) return nextFrom(table, at + 2, key, value);
  // The list was shortened while a coroutine's traversal waited.
  if (isIndex && 2 * normal.value <= table.list.length && table.list[2 * normal.value - 2] === NIL)
    return nextFrom(table, table.first, key, value);
  throw new Mistake("invalid key to 'next'");
}

function nextFrom(table: Table, start: number, key: Slot, value: Slot): boolean {
  const { shape, values } = table;
  let at = Math.max(start, table.first);
  if (at < shape.end && values[at] === NIL) at = skipRemoved(table, at);
  if (at >= shape.end) {
    if (table.traversals > 0) table.traversals--;
    return false;
  }
  shape.cursor = at;
  readCell(shape.keys, at, key);
  readCell(values, at, value);
  return true;
}

/** No save holds removed keys, so to pass them costs nothing, and must take next to no time. Held ones are paid for. */
function skipRemoved(table: Table, start: number): number {
  const { shape, values } = table;
  let at = start;
  while (at < shape.end && values[at] === NIL) {
    if (table.isHeld(at)) {
      embedder.meter.owe(1);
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
  const { shape, values } = table;
  for (let at = table.first; at < shape.end; at += 2) {
    if (values[at] !== NIL && visit(cellValue(shape.keys, at), cellValue(values, at)) === false) return;
  }
}
