import { readHandle, writeHandle } from "../classes.ts";
import { runningMod } from "../frames.ts";
import { write } from "../guards.ts";
import { charge } from "../meter.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { metafield } from "../tables/fields.ts";
import type { Table } from "../tables/table.ts";
import {
  FLOAT,
  HANDLE,
  integer,
  isFunction,
  NIL,
  nil,
  type Slot,
  store,
  storeNil,
  STRING,
  TABLE,
  tableValue,
  type Thread,
  type TValue,
} from "../vm.ts";
import { fail, failOnType } from "./errors.ts";
import { callMetamethod } from "./metamethods.ts";

const INDEX = new FieldCache("__index");
const NEWINDEX = new FieldCache("__newindex");
const LEN = new FieldCache("__len");
const LONGEST_CHAIN = 2000;

/** `target[key]`. The result's slot may be one of theirs. */
export function index(L: Thread, target: TValue, key: TValue, to: Slot): void {
  for (let holder = target, step = 0; step < LONGEST_CHAIN; step++) {
    if (holder.type === HANDLE) return readHandle(holder.value, key, to);
    if (holder.type === TABLE && holder.value.read(key, to)) return;
    const handler = holder.type === STRING ? stringMethods(L) : metafield(holder, INDEX);
    if (handler === undefined) return holder.type === TABLE ? storeNil(to) : failOnType(L, holder, "index");
    if (isFunction(handler)) return store(to, callMetamethod(L, handler, holder, key));
    charge(3);
    holder = handler;
  }
  fail(L, "'__index' chain too long; possible loop");
}

export function indexed(L: Thread, target: TValue, key: TValue): TValue {
  const value = nil();
  index(L, target, key, value);
  return value;
}

/** Each mod has its own. */
function stringMethods({ l_G: { machine } }: Thread): TValue | undefined {
  const environment = machine.environments.get(runningMod(machine));
  return environment && tableValue(environment.strings);
}

/** `target[key] = value`. A `named` key is one that is written in code. */
export function assign(L: Thread, target: TValue, key: TValue, value: TValue, named = false): void {
  for (let holder = target, step = 0; step < LONGEST_CHAIN; step++) {
    if (holder.type === HANDLE) return writeHandle(holder.value, key, value);
    const handler = metafield(holder, NEWINDEX);
    if (holder.type === TABLE && (handler === undefined || holder.value.get(key).type !== NIL))
      return rawAssign(L, holder.value, key, value, named);
    if (handler === undefined) failOnType(L, holder, "index");
    if (isFunction(handler)) return void callMetamethod(L, handler, holder, key, value);
    charge(3);
    holder = handler;
  }
  fail(L, "'__newindex' chain too long; possible loop");
}

/** Uses no metamethods, but asks the table's guard. */
export function rawAssign(L: Thread, table: Table, key: TValue, value: TValue, named = false): void {
  if (key.type === NIL) fail(L, "table index is nil");
  if (key.type === FLOAT && Number.isNaN(key.value)) fail(L, "table index is NaN");
  const { machine } = L.l_G;
  if (table.guard === undefined && !machine.watching) table.set(key, value, named, machine);
  else write(machine, table, key, value, named);
}

/** `#value`. */
export function lengthOf(L: Thread, value: TValue): TValue {
  if (value.type === STRING) return integer(value.value.hash.length);
  const handler = metafield(value, LEN);
  if (handler !== undefined) return callMetamethod(L, handler, value, value);
  return value.type === TABLE ? integer(value.value.length()) : failOnType(L, value, "get length of");
}
