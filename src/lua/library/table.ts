import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { charge } from "../meter.ts";
import { StringBuilder } from "../strings.ts";
import { newTable, rawSet, setField } from "../tables.ts";
import {
  callValue,
  copy,
  integer,
  lvm,
  nil,
  pop,
  push,
  tableValue,
  type Thread,
  type TValue,
  typeName,
} from "../vm.ts";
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
import { bytesOf } from "./tostring.ts";

const MAX_INTEGER = 0x7fff_ffff;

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
    for (let index = end; index > position; index--) setItem(L, list, index, item(L, list, index - 1));
    setItem(L, list, position, argument(L, count));
    return 0;
  },
  move(L) {
    const source = checkList(L, 1);
    const [first, last, to] = [checkInteger(L, 2), checkInteger(L, 3), checkInteger(L, 4)];
    const target = isAbsent(L, 5) ? source : checkList(L, 5);
    const count = last - first + 1;
    if (count > MAX_INTEGER) throw badArgument(L, 3, "too many elements to move");
    if (count > 0 && to + count - 1 > MAX_INTEGER) throw badArgument(L, 4, "destination wrap around");
    const overlaps = source.value === target.value && to > first && to <= last;
    for (let step = 0; step < count; step++) {
      const offset = overlaps ? count - 1 - step : step;
      setItem(L, target, to + offset, item(L, source, first + offset));
    }
    return push(L, copy(target));
  },
  pack(L) {
    const table = newTable(L, runningMod(L.l_G.machine));
    for (let n = 1; n <= argumentCount(L); n++) rawSet(L, table, integer(n), argument(L, n));
    setField(L, table, "n", integer(argumentCount(L)));
    return push(L, tableValue(table));
  },
  remove(L) {
    const list = checkList(L, 1);
    const size = length(L, list);
    let position = checkInteger(L, 2, size);
    if (position !== size && (position < 1 || position > size + 1)) throw badArgument(L, 2, "position out of bounds");
    const removed = item(L, list, position);
    for (; position < size; position++) setItem(L, list, position, item(L, list, position + 1));
    setItem(L, list, position, nil());
    return push(L, removed);
  },
  sort(L) {
    const list = checkList(L, 1);
    const order = isAbsent(L, 2) ? undefined : checkFunction(L, 2);
    const items: TValue[] = [];
    for (let index = 1, size = length(L, list); index <= size; index++) {
      L.l_G.machine.meter.allocate(128);
      items.push(item(L, list, index));
    }
    const precedes = (a: TValue, b: TValue): boolean =>
      order === undefined ? lvm.luaV_lessthan(L, a, b) === 1 : !callValue(L, order, a, b).l_isfalse();
    mergeSort(items, precedes).forEach((value, index) => setItem(L, list, index + 1, value));
    return 0;
  },
});

/** Stable, and the same comparisons everywhere, which JavaScript's own sort does not promise. */
function mergeSort(items: TValue[], precedes: (a: TValue, b: TValue) => boolean): TValue[] {
  if (items.length < 2) return items;
  charge(4 + 3 * items.length);
  const left = mergeSort(items.slice(0, items.length >> 1), precedes);
  const right = mergeSort(items.slice(items.length >> 1), precedes);
  const merged: TValue[] = [];
  let taken = 0;
  for (const value of left) {
    for (let other = right[taken]; other !== undefined && precedes(other, value); other = right[++taken])
      merged.push(other);
    merged.push(value);
  }
  return merged.concat(right.slice(taken));
}

function checkList(L: Thread, n: number): TValue {
  checkTable(L, n);
  return argument(L, n);
}

function length(L: Thread, list: TValue): number {
  const result = nil();
  lvm.luaV_objlen(L, result, list);
  const size = lvm.tointeger(result);
  if (size === false) throw new Mistake("object length is not an integer");
  return size;
}

function item(L: Thread, list: TValue, index: number): TValue {
  charge(2);
  push(L, nil());
  lvm.luaV_gettable(L, list, integer(index), L.top - 1);
  return pop(L);
}

function setItem(L: Thread, list: TValue, index: number, value: TValue): void {
  charge(2);
  lvm.settable(L, list, integer(index), value);
}
