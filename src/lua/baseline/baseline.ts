import { FROZEN, isCached } from "../guards.ts";
import type { Machine } from "../machine.ts";
import { unmetered } from "../meter.ts";
import { type CoroutineImage, imageOf, install } from "../snapshot/coroutines.ts";
import { cellValue } from "../tables/cells.ts";
import { Table } from "../tables/table.ts";
import { forEachEntry, forEachField } from "../tables/traversal.ts";
import { type Closure, copy, type Proto, store, STRING, TABLE, type Thread, type TValue } from "../vm.ts";
import type { Address } from "./address.ts";
import type { Declaration } from "./declarations.ts";
import { Members } from "./members.ts";

/** Where something that loading made is. */
export interface Place {
  readonly address: Address;
  /** In the order that things were found, which is the same after every load. */
  readonly number: number;
  /** A table that was made to be put in `state`. What it holds is a default, which a save always overrules. */
  readonly isDefault: boolean;
  /** For a captured local. */
  readonly declaration?: Declaration;
}

/** A module that was first required in play, with a snapshot of what its file made. */
export type LateModule = readonly [mod: string, path: string, heap: Uint8Array];

/**
 * The heap as loading left it, which the same mods always make again. A save holds only how play has departed from it.
 * Tables and coroutines are copied before their first change, so nothing has to be searched for changes.
 */
export class Baseline {
  /** False while mods load. */
  isMarked = false;
  readonly places = new Map<object, Place>();
  /** The variables that can be assigned, each with a copy of its value after loading. */
  readonly assignable = new Map<TValue, TValue>();
  /** What each table that has been written to held after loading. */
  readonly touched = new Map<Table, Table>();
  readonly coroutines = new Map<Thread, { readonly image: CoroutineImage; readonly values: readonly TValue[] }>();
  readonly resumed = new Set<Thread>();
  /** The code of each file that has run, by `mod/path`. */
  readonly files = new Map<string, Proto>();
  /** The functions and top-level variables of files, by code and by `mod/path name`. One of several has null. */
  readonly closures = new Map<Proto, Closure | null>();
  readonly locals = new Map<string, TValue | null>();
  lateModules: LateModule[] = [];
  /** How many places there were before any late module. */
  #loadedCount = 0;
  /** Originals with what late modules have added to them. */
  readonly #amended = new Map<Table, Table>();
  readonly #members = new Map<Table, Members>();

  constructor(private readonly machine: Machine) {}

  readonly watcher = (table: Table): void => {
    table.watcher = undefined;
    this.touched.set(table, this.#copyOf(table));
  };

  finishLoading(): void {
    [this.isMarked, this.#loadedCount] = [true, this.places.size];
  }

  placeOf(object: object): Place | undefined {
    return this.places.get(object);
  }

  /** A table with what this one held after loading. It is only for reading. */
  original(table: Table): Table {
    return this.#amended.get(table) ?? this.touched.get(table) ?? table;
  }

  /** What a variable held after loading. */
  initial(variable: TValue): TValue {
    return this.assignable.get(variable) ?? variable;
  }

  members(table: Table): Members {
    let members = this.#members.get(table);
    if (members === undefined) this.#members.set(table, (members = new Members(this, this.original(table))));
    return members;
  }

  touchThread(thread: Thread): void {
    if (this.coroutines.size > 0 && this.coroutines.has(thread)) this.resumed.add(thread);
  }

  addThread(thread: Thread): readonly TValue[] {
    const image = imageOf(thread);
    const values = image.frames.flatMap(({ slots }) => slots.map(copy));
    this.coroutines.set(thread, { image, values });
    return values;
  }

  /** Counts a field that a late module has set as one that loading set. */
  amend(table: Table, key: TValue, value: TValue): void {
    table.set(key, value);
    const amended = this.#amended.get(table) ?? this.#copyOf(this.original(table));
    amended.set(key, value);
    this.#amended.set(table, amended);
  }

  /** In the order of their places. */
  changedTables(): Table[] {
    return this.inOrder([...this.touched.keys()].filter((table) => !isCached(table)));
  }

  changedVariables(): TValue[] {
    const changed: TValue[] = [];
    for (const [variable, initial] of this.assignable) if (!isSame(variable, initial)) changed.push(variable);
    return this.inOrder(changed);
  }

  /** For a value from a save. An edit may have removed every assignment to the variable. */
  assign(variable: TValue, value: TValue): void {
    if (!this.assignable.has(variable)) this.assignable.set(variable, copy(variable));
    store(variable, value);
  }

  inOrder<Thing extends object>(things: Iterable<Thing>): Thing[] {
    const numberOf = (thing: Thing): number => this.places.get(thing)?.number ?? 0;
    return [...things].sort((a, b) => numberOf(a) - numberOf(b));
  }

  /** Undoes all that play has done. */
  reset(): void {
    this.#amended.clear();
    for (const table of this.touched.keys()) this.resetTable(table);
    for (const thread of this.resumed) this.resetThread(thread);
    for (const [variable, initial] of this.assignable) store(variable, initial);
    if (this.places.size > this.#loadedCount) this.#forgetLateModules();
    this.lateModules = [];
  }

  resetTable(table: Table): void {
    const original = this.original(table);
    if (original === table) return;
    this.#fill(table, original);
    if (this.#amended.has(table)) return;
    this.touched.delete(table);
    table.watcher = this.watcher;
  }

  resetThread(thread: Thread): void {
    const { image, values } = this.coroutines.get(thread)!;
    image.frames.flatMap(({ slots }) => slots).forEach((slot, at) => store(slot, values[at]!));
    install(thread, image);
    this.resumed.delete(thread);
  }

  /** Resets a table, and every table that it held at any depth. */
  resetWithin(root: Table): void {
    const tables = new Set([root]);
    for (const table of tables) {
      this.resetTable(table);
      forEachEntry(table, (...entry) => {
        for (const part of entry) if (part.type === TABLE && part.value.guard !== FROZEN) tables.add(part.value);
      });
    }
  }

  #forgetLateModules(): void {
    for (const [thing, { number }] of this.places) {
      if (number < this.#loadedCount) continue;
      this.places.delete(thing);
      if (thing instanceof Table) thing.watcher = undefined;
    }
    const isForgotten = (thing: object | null): boolean => thing !== null && !this.places.has(thing);
    for (const byThing of [this.assignable, this.coroutines, this.#members] as Map<object, unknown>[]) {
      for (const thing of byThing.keys()) if (isForgotten(thing)) byThing.delete(thing);
    }
    for (const [mod, path] of this.lateModules) {
      for (const proto of this.files.get(`${mod}/${path}`)?.p ?? []) this.closures.delete(proto);
      for (const key of this.locals.keys()) if (key.startsWith(`${mod}/${path} `)) this.locals.delete(key);
      this.files.delete(`${mod}/${path}`);
    }
  }

  #copyOf(table: Table): Table {
    const copied = unmetered(() => new Table(this.machine.main, table.maker));
    this.#fill(copied, table);
    copied.source = table.source;
    return copied;
  }

  /** It is free, as whether a table has been copied before depends on reloads. */
  #fill(table: Table, from: Table): void {
    unmetered(() => {
      table.clear(this.machine.shapes);
      for (let index = 0; index < from.size; index++) table.extendList(cellValue(from.list, 2 * index));
      forEachField(from, (key, value) => table.set(key, value));
    });
    [table.metatable, table.guard] = [from.metatable, from.guard];
  }
}

/** Stricter than Lua's `==`: 1 is not 1.0, and NaN is itself. */
export function isSame(a: TValue, b: TValue): boolean {
  if (a.type === STRING && b.type === STRING) return a.value.hash === b.value.hash;
  return a.type === b.type && Object.is(a.value, b.value);
}
