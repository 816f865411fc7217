import core from "fengari/src/core.js";
import type * as Fengari from "fengari/src/core.js";
import type { Integer } from "./numbers/integers.ts";
import type { Table } from "./tables/table.ts";
import type { LuaFunction, opaque } from "./values.ts";

export type { Bytecode, Jump, Naming, Proto } from "fengari/src/core.js";

export const { embedder, lapi, ldebug, ldo, lfunc, lstate, lstring } = core;

export const { TValue } = core.lobject;
export const { TString } = lstring;
export const { CallInfo, lua_State: Thread } = lstate;
export type TValue = Fengari.TValue;
export type TString = Fengari.TString;
export type CallInfo = Fengari.CallInfo;
export type Thread = Fengari.Thread;

/** A value that is about to be overwritten. */
export interface Slot {
  type: number;
  value: unknown;
}

// Type tags. The low four bits are the type that Lua sees.
export const NIL = 0;
export const BOOLEAN = 1;
export const FLOAT = 3;
/** An integer that fits 32 bits, on which the interpreter is quickest. */
export const INTEGER = 19;
/** Any other integer. */
export const LONG = 35;
export const STRING = 20;
export const TABLE = 5;
export const CLOSURE = 6;
export const NATIVE = 38;
export const HANDLE = 7;
export const THREAD = 8;

export type IntegerValue = Extract<TValue, { type: typeof INTEGER | typeof LONG }>;
export type NumberValue = IntegerValue | Extract<TValue, { type: typeof FLOAT }>;

// The status of a thread or of a protected call.
export const OK = 0;
export const YIELDED = 1;
export const ERRORED = 2;
export const ERROR_IN_HANDLER = 6;

// The bits of a frame's status.
export const RUNS_LUA = 2;
/** Its return ends the interpreter's loop. */
export const OUTERMOST = 8;
/** It is a `pcall` or an `xpcall` that can be yielded through. */
export const PROTECTS = 16;
export const TAIL_CALLED = 32;
/** It is asking `__lt` in place of `__le`. */
export const NEGATES = 128;
/** A closure has captured some of its registers. Fengari uses the bits below this one. */
export const CAPTURED = 512;
/** Its coroutine has yielded since it began. */
export const HAS_WAITED = 1024;

export const ALL_RESULTS = -1;

/** A function written in Lua. An upvalue is the stack's own slot, until its block ends and the stack takes a new one. */
export class Closure implements LuaFunction {
  declare readonly [opaque]: "function";
  declare readonly p: Fengari.Proto;
  declare readonly upvals: readonly TValue[];

  constructor(p: Fengari.Proto, upvals: readonly TValue[]) {
    this.p = p;
    this.upvals = upvals;
  }
}

/** A function written in TypeScript. `f` finds its arguments on the stack, pushes its results and counts them. */
export class Native implements LuaFunction {
  declare readonly [opaque]: "function";

  constructor(
    readonly name: string,
    readonly f: (L: Thread) => number,
    /** All its state, as a closure's upvalues are. A save holds these and its name. */
    readonly holds: readonly TValue[] = [],
  ) {}
}

export function nil(): TValue {
  return new TValue(NIL, null);
}

export function boolean(value: boolean): TValue {
  return new TValue(BOOLEAN, value);
}

export function integer(value: Integer): TValue {
  const isSmall = typeof value === "number" && (value | 0) === value;
  return new TValue(isSmall ? INTEGER : LONG, isSmall ? value | 0 : value);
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

export function store(to: Slot, value: Slot): void {
  to.type = value.type;
  to.value = value.value;
}

export function storeNil(to: Slot): void {
  to.type = NIL;
  to.value = null;
}

export function isFalse(value: TValue): boolean {
  return value.type === NIL || value.value === false;
}

export function isFunction(value: TValue): boolean {
  return (value.type & 15) === CLOSURE;
}

export function isNumber(value: TValue): value is NumberValue {
  return (value.type & 15) === FLOAT;
}

export function isInteger(value: TValue): value is IntegerValue {
  return value.type === INTEGER || value.type === LONG;
}

const TYPE_NAMES = ["nil", "boolean", "", "number", "string", "table", "function", "userdata", "thread"];

export function typeName(value: TValue): string {
  return TYPE_NAMES[value.type & 15]!;
}
