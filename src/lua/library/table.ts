import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { fillList } from "../interpreter/constructors.ts";
import { assign, indexed, lengthOf } from "../interpreter/indexing.ts";
import { SIZES } from "../limits.ts";
import { charge } from "../meter.ts";
import { bytesOf, toInteger } from "../numbers/conversion.ts";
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
  checkInteger,
  checkString,
  checkTable,
  isAbsent,
  natives,
  reserve,
} from "./arguments.ts";
import { mergeSort } from "./sort.ts";

export const UNPACK = natives({
  unpack(L) {
    const list = checkList(L, 1);
    const first = checkInteger(L, 2, 1);
    const count = Math.max(0, (isAbsent(L, 3) ? length(L, list) : checkInteger(L, 3)) - first + 1);
    reserve(L, count);
    for (let index = 0; index < count; index++) push(L, item(L, list, first + index));
    return count;
  },
});

export const TABLES = natives({
  concat(L) {
    const list = checkList(L, 1);
    const separator = checkString(L, 2, "");
    const last = isAbsent(L, 4) ? length(L, list) : checkInteger(L, 4);
    const text = new StringBuilder();
    for (let index = checkInteger(L, 3, 1); index <= last; index++) {
      const value = item(L, list, index);
      const bytes = bytesOf(value);
      if (bytes === undefined)
        throw new Mistake(`invalid value (${typeName(value)}) at index ${index} in table for 'concat'`);
      text.add(bytes);
      if (index < last) text.add(separator);
    }
    return push(L, text.finish());
  },
  insert(L) {
    const list = checkList(L, 1);
    const count = argumentCount(L);
    if (count !== 2 && count !== 3) throw new Mistake("wrong number of arguments to 'insert'");
    const end = length(L, list) + 1;
    const position = count === 2 ? end : checkInteger(L, 2);
    if (count === 3 && (position < 1 || position > end)) throw badArgument(L, 2, "position out of bounds");
    shift(L, list, position, end - 1, 1);
    setItem(L, list, position, argument(L, count));
    return 0;
  },
  move(L) {
    const source = checkList(L, 1);
    const [first, last, to] = [checkInteger(L, 2), checkInteger(L, 3), checkInteger(L, 4)];
    const target = isAbsent(L, 5) ? source : checkList(L, 5);
    const count = last - first + 1;
    if (count > Number.MAX_SAFE_INTEGER) throw badArgument(L, 3, "too many elements to move");
    if (count > 0 && to + count - 1 > Number.MAX_SAFE_INTEGER) throw badArgument(L, 4, "destination wrap around");
    const overlaps = source.value === target.value && to > first && to <= last;
    for (let step = 0; step < count; step++) {
      const offset = overlaps ? count - 1 - step : step;
      setItem(L, target, to + offset, item(L, source, first + offset));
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
    const position = checkInteger(L, 2, size);
    if (position !== size && (position < 1 || position > size + 1)) throw badArgument(L, 2, "position out of bounds");
    const removed = item(L, list, position);
    shift(L, list, position + 1, size, -1);
    setItem(L, list, Math.max(position, size), nil());
    return push(L, removed);
  },
  sort(L) {
    const list = checkList(L, 1);
    const size = length(L, list);
    const order = size < 2 || isAbsent(L, 2) ? undefined : checkFunction(L, 2);
    if (size >= 0x7fff_ffff) throw badArgument(L, 1, "array too big");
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

function length(L: Thread, list: TValue): number {
  if (list.type === TABLE && list.value.metatable === null) return list.value.length();
  const size = toInteger(lengthOf(L, list));
  if (size === undefined) throw new Mistake("object length is not an integer");
  return Number(size);
}

function item(L: Thread, list: TValue, index: number): TValue {
  charge(2);
  const isListed = list.type === TABLE && list.value.metatable === null && index > 0 && index <= list.value.size;
  return isListed ? cellValue(list.value.list, 2 * index - 2) : indexed(L, list, integer(index));
}

function setItem(L: Thread, list: TValue, index: number, value: TValue): void {
  charge(2);
  const table = plainTable(L, list);
  if (table !== undefined && index > 0 && index <= table.size + 1) table.setItem(index, value);
  else assign(L, list, integer(index), value);
}

/** Moves the items from `first` to `last` one place up or down, over their neighbour. */
function shift(L: Thread, list: TValue, first: number, last: number, by: 1 | -1): void {
  if (first > last) return;
  const table = plainTable(L, list);
  if (table === undefined || table.holes > 0 || first < 1 || last !== table.size) {
    if (by > 0) for (let index = last; index >= first; index--) setItem(L, list, index + 1, item(L, list, index));
    else for (let index = first; index <= last; index++) setItem(L, list, index - 1, item(L, list, index));
    return;
  }
  charge(last - first);
  if (by > 0) table.setItem(last + 1, cellValue(table.list, 2 * last - 2));
  const cells = table.list;
  if (by > 0) for (let at = 2 * last - 1; at >= 2 * first; at--) cells[at] = cells[at - 2];
  else for (let at = 2 * first - 2; at < 2 * last; at++) cells[at - 2] = cells[at];
}

/** One that nothing stands in the way of writing to. */
function plainTable(L: Thread, list: TValue): Table | undefined {
  if (list.type !== TABLE || L.l_G.machine.watching) return undefined;
  return list.value.metatable === null && list.value.guard === undefined ? list.value : undefined;
}
