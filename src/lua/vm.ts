import core from "fengari/src/core.js";
import type * as Fengari from "fengari/src/core.js";
import type { LuaFunction, opaque } from "./values.ts";

export type { CallInfo, Entry, Jump, Proto } from "fengari/src/core.js";

export const { embedder, lapi, ldebug, ldo, lobject, lstate, lstring, ltable, lvm } = core;

export const { TValue, LClosure } = lobject;
export const { Table } = ltable;
export const { TString } = lstring;
export const Thread = lstate.lua_State;
export type TValue = Fengari.TValue;
export type LClosure = Fengari.LClosure;
export type Table = Fengari.Table;
export type TString = Fengari.TString;
export type Thread = Fengari.Thread;

// Fengari's type tags.
export const NIL = 0;
export const BOOLEAN = 1;
export const FLOAT = 3;
export const INTEGER = 19;
export const STRING = 20;
export const TABLE = 5;
export const CLOSURE = 6;
export const NATIVE = 38;
export const HANDLE = 7;
export const THREAD = 8;

// The status of a thread or of a protected call.
export const OK = 0;
export const YIELDED = 1;
export const FAILED = 2;

export const ALL_RESULTS = -1;

/** A function written in TypeScript. `f` finds its arguments on the stack, pushes its results and counts them. */
export class Native implements LuaFunction {
  declare readonly [opaque]: "function";

  constructor(
    readonly name: string,
    readonly f: (L: Thread) => number,
    /** What it keeps alive, for the measure of retained memory. */
    readonly holds: readonly TValue[] = [],
  ) {}
}

export function nil(): TValue {
  return new TValue(NIL, null);
}

export function boolean(value: boolean): TValue {
  return new TValue(BOOLEAN, value);
}

export function integer(value: number): TValue {
  return new TValue(INTEGER, value | 0);
}

export function float(value: number): TValue {
  return new TValue(FLOAT, value);
}

export function tableValue(table: Table): TValue {
  return new TValue(TABLE, table);
}

export function nativeValue(...parts: ConstructorParameters<typeof Native>): TValue {
  return new TValue(NATIVE, new Native(...parts));
}

export function copy(value: TValue): TValue {
  return new TValue(value.type, value.value);
}

export function isFunction(value: TValue): boolean {
  return value.type === CLOSURE || value.type === NATIVE;
}

const TYPE_NAMES = {
  [NIL]: "nil",
  [BOOLEAN]: "boolean",
  [FLOAT]: "number",
  [INTEGER]: "number",
  [STRING]: "string",
  [TABLE]: "table",
  [CLOSURE]: "function",
  [NATIVE]: "function",
  [HANDLE]: "userdata",
  [THREAD]: "thread",
};

export function typeName(value: TValue): string {
  return TYPE_NAMES[value.type];
}

export function slot(L: Thread, at: number): TValue {
  return L.stack[at] ?? nil();
}

/** The stack takes the slot itself, so it must be a new one. Gives 1, for a native to return. */
export function push(L: Thread, value: TValue): number {
  L.stack[L.top++] = value;
  return 1;
}

export function pop(L: Thread): TValue {
  const value = slot(L, --L.top);
  L.stack[L.top] = undefined;
  return value;
}

/** Calls from native code, for the first result. */
export function callValue(L: Thread, fn: TValue, ...args: TValue[]): TValue {
  ldo.luaD_checkstack(L, args.length + 1);
  const at = L.top;
  push(L, copy(fn));
  for (const argument of args) push(L, copy(argument));
  ldo.luaD_callnoyield(L, at, 1);
  return pop(L);
}

/** Raises a Lua error with any value. */
export function raise(L: Thread, error: TValue): never {
  ldo.luaD_checkstack(L, 2);
  push(L, copy(error));
  return ldebug.luaG_errormsg(L);
}
