import type { Origin } from "../../protocol/problem.ts";
import type { Chunk } from "../chunks.ts";
import type { Guard } from "../guards.ts";
import { LONGEST_HASHED_KEY, SIZES } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { fromFloat } from "../numbers/integers.ts";
import type { LuaTable, opaque } from "../values.ts";
import { embedder, FLOAT, INTEGER, integer, NIL, nil, type Slot, STRING, type Thread, type TValue } from "../vm.ts";
import { isLoopedOver } from "./active-loops.ts";
import { borderBetween } from "./borders.ts";
import { appendCell, blankCells, cellValue, NO_CELLS, readCell, type TableCells, writeCell } from "./cells.ts";
import { ABSENT, MOST_SHARED_KEYS, ownShape, type Shape, type ShapeTree } from "./shape.ts";

// In instructions. They are the same whatever shape the table has, as a reload may give it another.
export const FIELD_COST = 2;
const KEY_COST = 24;
const REMOVAL_COST = 12;
const TABLE_COST = 20;

/** No offset is odd. */
export const NO_PLACE = 1;

/** Where a table and its fields were written. */
export interface TableSource {
  /** The lines of its constructor and of each list item. */
  site?: { readonly chunk: Chunk; readonly lines: readonly number[] };
  /** By the key's identity. */
  origins?: Map<unknown, Origin>;
}

/**
 * A Lua table: a list for the keys 1 to `size`, and a shape for the others. Key `size + 1` is never among those.
 * Its methods use no metamethods and ask no guard. A key is never nil or NaN when it is set.
 *
 * What Lua can observe depends only on what a save holds: the list with its holes, and the other keys in order.
 */
export class Table implements LuaTable {
  declare readonly [opaque]: "table";
  // Declared and not defined, so that no field is ever undefined and V8 knows the type of each.
  declare shape: Shape;
  /** At the offsets that the shape gives. A removed key leaves nil, with a mark that `traversal.ts` describes. */
  declare values: TableCells;
  declare list: TableCells;
  declare size: number;
  /** The nils in the list, and how many of them come before its first item. */
  declare holes: number;
  declare leadingHoles: number;
  /** The nils among `values`, and an offset before which there is nothing else. */
  declare removed: number;
  declare first: number;
  declare metatable: Table | null;
  declare guard: Guard | undefined;
  /** The mod whose code made it. */
  declare maker: string | undefined;
  /** Grows with each table made. */
  declare readonly id: number;
  declare source: TableSource | undefined;
  /** Is told before the first change to a table that was made at load. Whatever writes to one calls `touch`. */
  declare watcher: ((table: Table) => void) | undefined;
  /** Where a call of `next` last left off: an offset, or minus an index. It counts only in the host's call `givenIn`. */
  declare given: number;
  declare givenIn: number;

  /** `items` and `fields` are how many it has room for. */
  constructor(L: Thread, maker: string | undefined, items = 0, fields = 0) {
    embedder.meter.charge(TABLE_COST + (items >> 2));
    embedder.meter.hold(SIZES.table + SIZES.cell * (items + fields));
    this.shape = L.l_G.machine.shapes.root;
    this.values = blankCells(fields);
    this.list = blankCells(items);
    this.size = this.holes = this.leadingHoles = this.removed = this.first = 0;
    this.metatable = null;
    this.guard = undefined;
    this.maker = maker;
    this.id = L.l_G.id_counter++;
    this.source = undefined;
    this.watcher = undefined;
    this.given = this.givenIn = 0;
  }

  /** How many keys it has. */
  get count(): number {
    return this.size - this.holes + (this.shape.end >> 1) - this.removed;
  }

  touch(): void {
    this.watcher?.(this);
  }

  /** Leaves `to` as it is, and gives false, if the value is nil. */
  read(key: TValue, to: Slot): boolean {
    let cells = this.list;
    let at: number;
    if (key.type === INTEGER && key.value > 0 && key.value <= this.size) at = 2 * key.value - 2;
    else if (key.type === FLOAT && fromFloat(key.value) !== undefined) return this.read(normalKey(key), to);
    else if ((at = this.offsetOf(key)) === ABSENT) return false;
    else cells = this.values;
    if (cells[at] === NIL) return false;
    readCell(cells, at, to);
    return true;
  }

  get(key: TValue): TValue {
    const value = nil();
    this.read(key, value);
    return value;
  }

  /** `name` is in bytes. */
  field(name: string): TValue | undefined {
    const at = this.shape.offsetOf(name);
    return at === ABSENT || this.values[at] === NIL ? undefined : cellValue(this.values, at);
  }

  /** For a normal key outside the list. */
  offsetOf(key: TValue): number {
    if (key.type !== STRING) return this.shape.offsetOf(key.value);
    const { hash } = key.value;
    // A long key takes time to hash and compare.
    if (hash.length > 64) embedder.meter.charge(hash.length >> 4);
    if (hash.length > LONGEST_HASHED_KEY) embedder.meter.charge(this.count * (hash.length >> 7));
    return this.shape.offsetOf(hash);
  }

  /** A `named` key is one that is written in code. `machine` is given when Lua writes, as it may be in a loop. */
  set(key: TValue, value: TValue, named = false, machine?: Machine): void {
    this.touch();
    if (key.type === INTEGER && key.value > 0) {
      if (key.value > this.size && value.type !== NIL) this.reopenList(key.value, machine);
      if (key.value <= this.size + 1) return this.setItem(key.value, value, machine);
    }
    if (key.type === FLOAT && fromFloat(key.value) !== undefined)
      return this.set(normalKey(key), value, false, machine);
    const at = this.offsetOf(key);
    if (at !== ABSENT && this.values[at] !== NIL) {
      if (value.type === NIL) this.remove(at, machine);
      else writeCell(this.values, at, value);
    } else if (value.type !== NIL) {
      embedder.meter.owe(named ? FIELD_COST : KEY_COST);
      checkMemory();
      if (at === ABSENT) this.add(key, value, named);
      else this.restore(at, key, value, machine);
    }
  }

  /** For a key from 1 to `size + 1`. */
  setItem(index: number, value: TValue, machine?: Machine): void {
    if (index > this.size || this.list[2 * index - 2] === NIL) {
      if (value.type === NIL) return;
      // A queue's front, and a set of ids, become nearly all holes.
      if (this.holes > 32 && 4 * this.holes > 3 * this.size && !this.isTraversedAt(-index, machine))
        return this.spillList(index, value);
      if (index > this.size) return this.extendList(value);
    }
    this.replaceItem(index, value, machine);
  }

  /** For a key from 1 to `size`. */
  replaceItem(index: number, value: TValue, machine?: Machine): void {
    const { list } = this;
    const wasHole = list[2 * index - 2] === NIL;
    writeCell(list, 2 * index - 2, value);
    if (wasHole === (value.type === NIL)) return;
    if (wasHole) {
      this.holes--;
      if (index <= this.leadingHoles) this.leadingHoles = index - 1;
    } else this.madeHole(index, machine);
  }

  /** Adds to the list even a nil, as a constructor does. Keys that then follow on join it. */
  extendList(value: TValue): void {
    if (2 * this.size === this.list.length) checkMemory();
    this.append(value);
    if (!this.shape.hasIntegers) return;
    const { shape, values } = this;
    const stale = shape.offsetOf(this.size);
    if (stale !== ABSENT) this.retire(stale);
    for (let at; (at = shape.offsetOf(this.size + 1)) !== ABSENT && values[at] !== NIL;) {
      this.append(cellValue(values, at));
      this.removed++;
      this.retire(at);
    }
    this.sweepIfSparse();
  }

  /** A border, found as Lua finds it when the list ends in nil. */
  length(): number {
    const { list, size } = this;
    if (size === 0 || list[2 * size - 2] !== NIL) return size;
    embedder.meter.owe(32 - Math.clz32(size));
    return borderBetween(this, 0, size);
  }

  /** Makes a border the length, unless the list would then be nearly all holes. */
  chooseBorder(border: number): void {
    if (border < this.size) this.endListAt(border);
    else if (border <= 64 + 4 * this.count) while (this.size < border) this.extendList(nil());
  }

  /** Gives back the room of a list that was once much longer. */
  shrink(): void {
    if (this.givenIn !== embedder.meter.calls && this.list.length > 256 + 8 * this.size)
      this.list = this.list.slice(0, 2 * this.size + 2);
  }

  clear(tree: ShapeTree): void {
    this.touch();
    this.shape = tree.root;
    this.values = this.list = NO_CELLS;
    this.size = this.holes = this.leadingHoles = this.removed = this.first = 0;
  }

  private append(value: TValue): void {
    const at = 2 * this.size;
    if (at === this.list.length) embedder.meter.note(at < 16 ? 4 * SIZES.cell : SIZES.item);
    this.list = appendCell(this.list, at, value);
    if (value.type === NIL) {
      this.holes++;
      if (this.leadingHoles === this.size) this.leadingHoles++;
    }
    this.size++;
  }

  private madeHole(index: number, machine: Machine | undefined): void {
    const { list } = this;
    this.holes++;
    if (index === this.size) {
      const mark = this.isTraversedAt(-index, machine) ? -embedder.meter.calls : null;
      for (; this.size > 0 && list[2 * this.size - 2] === NIL; this.size--, this.holes--)
        list[2 * this.size - 1] = mark;
      if (this.leadingHoles > this.size) this.leadingHoles = this.size;
      if (mark !== null) embedder.meter.owe((index - this.size) >> 1);
    } else if (index === this.leadingHoles + 1) {
      while (list[2 * this.leadingHoles] === NIL && this.leadingHoles < this.size) this.leadingHoles++;
      embedder.meter.owe((this.leadingHoles - index) >> 2);
    }
  }

  /** A traversal that cleared the list's last item may set it again, and it must then be where it was. */
  private reopenList(index: number, machine: Machine | undefined): void {
    const { list } = this;
    if (2 * index > list.length || list[2 * index - 1] !== -embedder.meter.calls) return;
    list[2 * index - 1] = null;
    if (!this.isTraversedAt(-index, machine)) return;
    embedder.meter.owe(index - this.size);
    while (this.size < index) this.extendList(nil());
  }

  /** Whether `next` last gave this place, or a `for` is going over the table. */
  private isTraversedAt(place: number, machine: Machine | undefined): boolean {
    if (this.givenIn === embedder.meter.calls && this.given === place) return true;
    return this.givenIn !== 0 && machine !== undefined && isLoopedOver(machine, this);
  }

  /** Ends the list at its first hole, and makes ordinary keys of the rest and of a new one. */
  private spillList(index: number, value: TValue): void {
    checkMemory();
    let kept = 0;
    while (this.list[2 * kept] !== NIL) kept++;
    this.endListAt(kept);
    this.set(integer(index), value);
  }

  private endListAt(border: number): void {
    const { list, size } = this;
    embedder.meter.owe(size + KEY_COST * (size - this.holes));
    this.list = NO_CELLS;
    this.size = this.holes = this.leadingHoles = 0;
    for (let at = 0; at < 2 * size; at += 2) {
      if (at < 2 * border) this.append(cellValue(list, at));
      else if (list[at] !== NIL) this.add(integer((at >> 1) + 1), cellValue(list, at), false);
    }
  }

  private add(key: TValue, value: TValue, named: boolean): void {
    this.sweepIfSparse();
    this.addLast(key, value, named);
  }

  private sweepIfSparse(): void {
    if (this.removed > this.shape.end >> 2 && this.shape.end >= this.shape.sweepAt) this.sweep();
  }

  private addLast(key: TValue, value: Slot, named: boolean): void {
    const at = this.shape.end;
    this.shape = this.shape.with(key, named);
    embedder.meter.note(this.shape.tree === undefined ? SIZES.ownKey + SIZES.item : SIZES.item);
    this.values = appendCell(this.values, at, value);
  }

  private remove(at: number, machine: Machine | undefined): void {
    embedder.meter.owe(REMOVAL_COST);
    this.values[at] = NIL;
    this.values[at + 1] = this.isTraversedAt(at, machine) ? -embedder.meter.calls : 0;
    this.removed++;
  }

  /** A key that is set again goes last, unless that would upset a traversal. */
  private restore(at: number, key: TValue, value: TValue, machine: Machine | undefined): void {
    const { shape, values } = this;
    let place = at;
    if (!(this.isHeld(at) && this.isTraversedAt(at, machine))) {
      if (shape.tree === undefined) {
        this.retire(at);
        return this.add(key, value, false);
      }
      this.shape = shape.withLast(at, shape.tree);
      place = shape.end - 2;
      for (let cell = at; cell < place; cell++) values[cell] = values[cell + 2];
      if (this.first > at) this.first -= 2;
      if (this.given !== NO_PLACE && this.given >= at) this.given = this.given === at ? NO_PLACE : this.given - 2;
    }
    writeCell(values, place, value);
    this.removed--;
    if (place < this.first) this.first = place;
  }

  /** Whether the key of a nil keeps its place. */
  isHeld(at: number): boolean {
    return this.values[at + 1] === -embedder.meter.calls;
  }

  private retire(at: number): void {
    this.shape.forget(at);
    this.values[at] = NIL;
    this.values[at + 1] = 0;
  }

  /** Builds its shape again without the keys that were removed. */
  private sweep(): void {
    const { shape, values } = this;
    const kept: number[] = [];
    for (let at = 0; at < shape.end; at += 2) if (values[at] !== NIL || this.isHeld(at)) kept.push(at);
    this.shape = shape.tree?.root ?? ownShape();
    this.values = blankCells(Math.min(kept.length + 1, MOST_SHARED_KEYS));
    this.removed = 0;
    this.first = 2 * kept.filter((at) => at < this.first).length;
    if (this.given >= 0) this.given = kept.includes(this.given) ? 2 * kept.indexOf(this.given) : NO_PLACE;
    for (const at of kept) {
      this.addLast(cellValue(shape.keys, at), cellValue(values, at), false);
      if (values[at] === NIL) this.removed++;
    }
    if (this.shape.tree === undefined) this.shape.sweepAt = 32 + 2 * this.shape.end;
  }
}

/** Running out of memory must leave a table as it was, so it is asked before a change, which then only notes its bytes. */
function checkMemory(): void {
  embedder.meter.hold(1);
}

/** A float that equals an integer is that integer's key. */
export function normalKey(key: TValue): TValue {
  const whole = key.type === FLOAT ? fromFloat(key.value) : undefined;
  return whole === undefined ? key : integer(whole);
}
