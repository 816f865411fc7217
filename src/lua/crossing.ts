import { Hook } from "../schema/hook.ts";
import { runningMod } from "./frames.ts";
import { handleFor, knownHandle } from "./handle.ts";
import type { Machine } from "./machine.ts";
import { unmetered } from "./meter.ts";
import { wrapped } from "./numbers/integers.ts";
import { needSlots, push, slot } from "./stack.ts";
import { textOf, textString, textValue } from "./strings.ts";
import { setField } from "./tables/fields.ts";
import { Table } from "./tables/table.ts";
import { type HostFunction, type LuaValue, Several } from "./values.ts";
import {
  BOOLEAN,
  boolean,
  CLOSURE,
  Closure,
  copy,
  embedder,
  float,
  HANDLE,
  INTEGER,
  integer,
  LONG,
  NATIVE,
  Native,
  NIL,
  nil,
  type Slot,
  store,
  STRING,
  tableValue,
  THREAD,
  Thread,
  TValue,
} from "./vm.ts";

/** What a call to the host costs, besides the work that the host bills. */
export const HOST_CALL_COST = 16;

export function toHost(value: TValue): LuaValue {
  if (value.type === STRING) {
    if (value.value.hash.length > 64) embedder.meter.charge(value.value.hash.length >> 2);
    return textOf(value.value);
  }
  if (value.type === HANDLE) return value.value.host;
  if (value.type === LONG) return BigInt(value.value);
  return value.type === NIL ? undefined : value.value;
}

/** Gives a new slot. `maker` is the mod that new tables are made for. */
export function toLua(machine: Machine, value: LuaValue, maker?: string): TValue {
  if (typeof value === "number") return Object.is(value | 0, value) ? integer(value) : float(value);
  if (typeof value === "string") return textValue(value);
  if (typeof value === "boolean") return boolean(value);
  if (value === undefined || value === null) return nil();
  if (typeof value === "bigint") return integer(wrapped(value));
  return existing(machine, value) ?? toTable(machine, value, maker);
}

/** What the running Lua function gets from the host. */
export function toCaller(machine: Machine, value: LuaValue): TValue {
  if (typeof value !== "object" || value === null) return toLua(machine, value);
  return existing(machine, value) ?? toTable(machine, value, runningMod(machine));
}

/** `toLua` into a slot, which for what crosses most often makes no value on the way. */
export function storeLua(machine: Machine, value: LuaValue, to: Slot, convert = toLua): void {
  if (typeof value === "string") {
    to.value = textString(value);
    to.type = STRING;
    return;
  }
  const handle = typeof value === "object" && value !== null ? knownHandle(machine, value) : undefined;
  if (handle !== undefined) {
    to.type = HANDLE;
    to.value = handle;
  } else if (typeof value === "number" && Object.is(value | 0, value)) {
    to.type = INTEGER;
    to.value = value | 0;
  } else if (typeof value === "boolean") {
    to.type = BOOLEAN;
    to.value = value;
  } else store(to, convert(machine, value));
}

export function wrap(machine: Machine, name: string, run: HostFunction, holds?: readonly TValue[]): Native {
  const call = (L: Thread): number => {
    machine.meter.charge(HOST_CALL_COST);
    const first = L.ci.funcOff + 1;
    // Growing an empty array would allocate room for 17.
    const args = Array<LuaValue>(L.top - first);
    for (let index = 0; index < args.length; index++) args[index] = toHost(slot(L, first + index));
    const result = run(args);
    if (!(result instanceof Several)) {
      storeLua(machine, result, slot(L, L.top), toCaller);
      L.top++;
      return 1;
    }
    needSlots(L, result.values.length);
    for (const value of result.values) push(L, toCaller(machine, value));
    return result.values.length;
  };
  return new Native(name, call, holds);
}

/** The Lua value that an object already is, or stands for. */
export function existing(machine: Machine, value: object): TValue | undefined {
  if (value instanceof Table) return tableValue(value);
  if (value instanceof Native) return new TValue(NATIVE, value);
  const handle = knownHandle(machine, value);
  if (handle !== undefined) return new TValue(HANDLE, handle);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null || Array.isArray(value)) {
    const frozen = machine.frozen.bySource.get(value);
    return frozen && tableValue(frozen);
  }
  if (machine.handleKinds.has(prototype)) return new TValue(HANDLE, handleFor(machine, value));
  if (value instanceof Closure) return new TValue(CLOSURE, value);
  if (value instanceof TValue) return copy(value);
  if (value instanceof Hook) return existing(machine, value.fn);
  if (value instanceof Thread) return new TValue(THREAD, value);
  return new TValue(HANDLE, handleFor(machine, value));
}

function toTable(machine: Machine, source: object, maker: string | undefined): TValue {
  if (Object.isFrozen(source)) return unmetered(() => toFrozen(machine, source));
  const table = tableFor(machine, source, maker);
  fill(table, source, (item) => toLua(machine, item, maker));
  return tableValue(table);
}

/** All mods share the result, so what is inside is read-only too, whether the host froze it or not. */
function toFrozen(machine: Machine, value: LuaValue): TValue {
  if (typeof value !== "object" || value === null) return toLua(machine, value);
  const known = existing(machine, value);
  if (known !== undefined) return known;
  const table = tableFor(machine, value, undefined);
  fill(table, value, (item) => toFrozen(machine, item));
  const shared = machine.frozen.share(table);
  if (Object.isFrozen(value)) machine.frozen.bySource.set(value, shared);
  return tableValue(shared);
}

function tableFor({ main }: Machine, source: object, maker: string | undefined): Table {
  return Array.isArray(source) ? new Table(main, maker, source.length) : new Table(main, maker, 0, 4);
}

function fill(table: Table, source: object, convert: (item: LuaValue) => TValue): void {
  if (Array.isArray(source)) {
    const items: readonly LuaValue[] = source;
    embedder.meter.charge(4 * items.length);
    for (let index = 0; index < items.length; index++) table.extendList(convert(items[index]));
  } else {
    const fields: Readonly<Record<string, LuaValue>> = source as Record<string, LuaValue>;
    for (const key in fields) {
      embedder.meter.charge(10);
      setField(table, key, convert(fields[key]));
    }
  }
}
