import { Mistake } from "../protocol/problem.ts";
import type { HandleClass } from "./contract.ts";
import { HOST_CALL_COST, storeLua, toCaller, toHost, wrap } from "./crossing.ts";
import { FROZEN } from "./guards.ts";
import type { Handle, HandleKind } from "./handle.ts";
import type { Machine } from "./machine.ts";
import { charge } from "./meter.ts";
import { textOf, textValue } from "./strings.ts";
import { readCell } from "./tables/cells.ts";
import type { FieldCache } from "./tables/field-cache.ts";
import { setField } from "./tables/fields.ts";
import { ABSENT } from "./tables/shape.ts";
import { Table } from "./tables/table.ts";
import { NATIVE, type Slot, storeNil, STRING, type TString, TValue, typeName } from "./vm.ts";

export function addClass(machine: Machine, prototype: unknown, handles: HandleClass<object>): void {
  const methods = new Table(machine.main, undefined);
  for (const [name, run] of handles.methods) {
    const method = wrap(machine, name, run);
    machine.natives.add(`${handles.name}:${name}`, method);
    setField(methods, name, new TValue(NATIVE, method));
  }
  const metatable = new Table(machine.main, undefined);
  metatable.guard = FROZEN;
  setField(metatable, "__name", textValue(handles.name));
  setField(metatable, "__metatable", textValue(handles.name));
  machine.handleKinds.set(prototype, { machine, handles, methods, metatable });
}

/** `cache` is that of the key, when it is written in the code. */
export function readHandle({ host, kind }: Handle, key: TValue, to: Slot, cache?: FieldCache): void {
  if (key.type !== STRING) return storeNil(to);
  const at = methodAt(kind, key.value, cache);
  if (at !== ABSENT) return readCell(kind.methods.values, at, to);
  charge(HOST_CALL_COST + (key.value.hash.length >> 2));
  storeLua(kind.machine, kind.handles.get(host, textOf(key.value)), to, toCaller);
}

export function writeHandle({ host, kind }: Handle, key: TValue, value: TValue, cache?: FieldCache): void {
  if (key.type !== STRING || methodAt(kind, key.value, cache) !== ABSENT) throw unwritable(kind.handles.name, key);
  charge(HOST_CALL_COST + (key.value.hash.length >> 2));
  kind.handles.set(host, textOf(key.value), toHost(value));
}

function methodAt({ methods: { shape } }: HandleKind, name: TString, cache: FieldCache | undefined): number {
  return cache === undefined ? shape.offsetOf(name.hash) : cache.offsetIn(shape);
}

function unwritable(owner: string, key: TValue): Mistake {
  return key.type === STRING
    ? new Mistake(`cannot set "${textOf(key.value)}": it is a method of ${owner}`)
    : new Mistake(`the fields of ${owner} have names, so a ${typeName(key)} is no key`);
}
