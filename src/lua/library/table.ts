import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { equals } from "../interpreter/comparison.ts";
import { fillList } from "../interpreter/constructors.ts";
import { assign, indexed, lengthOf } from "../interpreter/indexing.ts";
import { SIZES } from "../limits.ts";
import { charge } from "../meter.ts";
import { bytesOf, toInteger } from "../numbers/conversion.ts";
import { add, type Integer, MAX_INTEGER, subtract } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import { cellValue } from "../tables/cells.ts";
import { setField } from "../tables/fields.ts";
import { Table } from "../tables/table.ts";
import { integer, nil, TABLE, tableValue, type Thread, type TValue, typeName } from "../vm.ts";
import {
  argument,
  argumentCount,
  badArgument,
  checkFunction,
  checkLong,
  checkString,
  checkTable,
  isAbsent,
  natives,
  reserve,
} from "./arguments.ts";
import { mergeSort } from "./sort.ts";

export const UNPACK = natives({
  unpack(L) {
    const list = argument(L, 1);
    const first = checkLong(L, 2, 1);
    const last = isAbsent(L, 3) ? length(L, list) : checkLong(L, 3);
    if (first > last) return 0;
    const span = subtract(last, first);
    const count = span < 0 ? Infinity : Number(span) + 1;
    reserve(L, count, "too many results to unpack");
    for (let offset = 0; offset < count; offset++) push(L, item(L, list, add(first, offset)));
    return count;
  },
});

export const TABLES = natives({
  concat(L) {
    const list = checkList(L, 1);
    const size = length(L, list);
    const separator = checkString(L, 2, "");
    const first = checkLong(L, 3, 1);
    const last = checkLong(L, 4, size);
    const text = new StringBuilder();
    for (let index = first; index <= last; index = add(index, 1)) {
      const value = item(L, list, index);
      const bytes = bytesOf(value);
      if (bytes === undefined)
        throw new Mistake(`invalid value (${typeName(value)}) at index ${index} in table for 'concat'`);
      text.add(bytes);
      if (index === last) break;
      text.add(separator);
    }
    return push(L, text.finish());
  },
  insert(L) {
    const list = checkList(L, 1);
    const size = length(L, list);
    const count = argumentCount(L);
    if (count !== 2 && count !== 3) throw new Mistake("wrong number of arguments to 'insert'");
    const end = add(size, 1);
    const position = count === 2 ? end : checkLong(L, 2);
    if (count === 3 && (position < 1 || position > end)) throw badArgument(L, 2, "position out of bounds");
    if (position < end) shift(L, list, position, size, 1);
    setItem(L, list, position, argument(L, count));
    return 0;
  },
  move(L) {
    const first = checkLong(L, 2);
    const last = checkLong(L, 3);
    const to = checkLong(L, 4);
    const source = checkList(L, 1);
    const target = isAbsent(L, 5) ? source : checkList(L, 5);
    if (first > last) return push(L, target);
    const span = subtract(last, first);
    if (span < 0 || span === MAX_INTEGER) throw badArgument(L, 3, "too many elements to move");
    if (add(to, span) < to) throw badArgument(L, 4, "destination wrap around");
    // Indices beyond 2^53 are slow to add and to look up.
    const extraCost = typeof first === "number" && typeof to === "number" ? 0 : 20;
    const overlaps = to > first && to <= last && equals(L, source, target);
    for (let step = 0; step <= span; step++) {
      charge(extraCost);
      const offset = overlaps ? subtract(span, step) : step;
      setItem(L, target, add(to, offset), item(L, source, add(first, offset)));
    }
    return push(L, target);
  },
  pack(L) {
    const count = argumentCount(L);
    const table = new Table(L, runningMod(L.l_G.machine), count, 1);
    fillList(L, table, 0, L.top - count, count);
    setField(table, "n", integer(count));
    return push(L, tableValue(table));
  },
  remove(L) {
    const list = checkList(L, 1);
    const size = length(L, list);
    const position = checkLong(L, 2, size);
    // Lua 5.3 blames the first argument.
    if (position !== size && (position < 1 || position > add(size, 1)))
      throw badArgument(L, 1, "position out of bounds");
    const removed = item(L, list, position);
    if (position < size) shift(L, list, add(position, 1), size, -1);
    setItem(L, list, position < size ? size : position, nil());
    return push(L, removed);
  },
  sort(L) {
    const list = checkList(L, 1);
    const size = length(L, list);
    if (size < 2) return 0;
    if (size >= 0x7fff_ffff) throw badArgument(L, 1, "array too big");
    const order = isAbsent(L, 2) ? undefined : checkFunction(L, 2);
    const items: TValue[] = [];
    for (let index = 1; index <= size; index++) {
      L.l_G.machine.meter.allocate(SIZES.upvalue);
      items.push(item(L, list, index));
    }
    mergeSort(L, items, order);
    items.forEach((value, index) => setItem(L, list, index + 1, value));
    return 0;
  },
});

function checkList(L: Thread, n: number): TValue {
  checkTable(L, n);
  return argument(L, n);
}

function length(L: Thread, list: TValue): Integer {
  if (list.type === TABLE && list.value.metatable === null) return list.value.length();
  const size = toInteger(lengthOf(L, list));
  if (size === undefined) throw new Mistake("object length is not an integer");
  return size;
}

function item(L: Thread, list: TValue, index: Integer): TValue {
  charge(2);
  const isPlain = typeof index === "number" && list.type === TABLE && list.value.metatable === null;
  if (isPlain && index > 0 && index <= list.value.size) return cellValue(list.value.list, 2 * index - 2);
  return indexed(L, list, integer(index));
}

function setItem(L: Thread, list: TValue, index: Integer, value: TValue): void {
  charge(2);
  const table = plainTable(L, list);
  const isListed = table !== undefined && typeof index === "number" && index > 0 && index <= table.size + 1;
  if (isListed) table.setItem(index, value);
  else assign(L, list, integer(index), value);
}

/** Moves the items from `first` to `last`, of which there is at least one, a place up or down, over their neighbour. */
function shift(L: Thread, list: TValue, first: Integer, last: Integer, by: 1 | -1): void {
  const table = plainTable(L, list);
  if (table !== undefined && table.holes === 0 && last === table.size) return shiftCells(table, Number(first), by);
  for (let step = 0, span = subtract(last, first); step <= span; step++) {
    const index = by > 0 ? subtract(last, step) : add(first, step);
    setItem(L, list, add(index, by), item(L, list, index));
  }
}

/** The same for the end of a list with no holes. */
function shiftCells(table: Table, first: number, by: 1 | -1): void {
  const last = table.size;
  charge(last - first);
  if (by > 0) table.setItem(last + 1, cellValue(table.list, 2 * last - 2));
  const cells = table.list;
  if (by > 0) for (let at = 2 * last - 1; at >= 2 * first; at--) cells[at] = cells[at - 2];
  else for (let at = 2 * first - 2; at < 2 * last; at++) cells[at - 2] = cells[at];
}

/** The table, if it can be written directly: it has no metatable and no guard, and writes are not being watched. */
function plainTable(L: Thread, list: TValue): Table | undefined {
  if (list.type !== TABLE || L.l_G.machine.watching) return undefined;
  if (list.value.metatable !== null || list.value.guard !== undefined) return undefined;
  list.value.touch();
  return list.value;
}
