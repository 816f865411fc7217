import { Mistake } from "../../protocol/problem.ts";
import { kindOf, readNaming } from "../interpreter/errors.ts";
import { charge } from "../meter.ts";
import { bytesOf, toFloat, toInteger } from "../numbers/conversion.ts";
import type { Integer } from "../numbers/integers.ts";
import { push, slot, trySlots } from "../stack.ts";
import { decode, stringValue } from "../strings.ts";
import type { Table } from "../tables/table.ts";
import {
  FLOAT,
  HANDLE,
  INTEGER,
  isFunction,
  ldebug,
  NATIVE,
  nativeValue,
  NIL,
  nil,
  TABLE,
  type Thread,
  type TValue,
} from "../vm.ts";
import { standardName } from "./names.ts";

export type LuaLibrary = Readonly<Record<string, TValue>>;

export function natives(functions: Readonly<Record<string, (L: Thread) => number>>): LuaLibrary {
  return Object.fromEntries(Object.entries(functions).map(([name, run]) => [name, nativeValue(name, run)]));
}

export function argumentCount(L: Thread): number {
  return L.top - L.ci.funcOff - 1;
}

/** Counted from 1. A missing one is nil. */
export function argument(L: Thread, n: number): TValue {
  const at = L.ci.funcOff + n;
  return at < L.top ? slot(L, at) : nil();
}

export function isAbsent(L: Thread, n: number): boolean {
  return argument(L, n).type === NIL;
}

export function badArgument(L: Thread, n: number, problem: string): Mistake {
  const { func } = L.ci;
  const called = calledAs(L);
  const name = called ? decode(called.name) : (standardName(func) ?? (func.type === NATIVE ? func.value.name : "?"));
  const isMethod = called?.kind === "method";
  if (isMethod && n === 1) return new Mistake(`calling '${name}' on bad self (${problem})`);
  return new Mistake(`bad argument #${isMethod ? n - 1 : n} to '${name}' (${problem})`);
}

/** How the caller's code names the function of a frame. In bytes. */
export function calledAs(L: Thread, frame = L.ci): { kind: string; name: string } | undefined {
  return readNaming(ldebug.getfuncname(L, frame));
}

export function wrongType(L: Thread, n: number, expected: string): Mistake {
  const value = argument(L, n);
  const found =
    n > argumentCount(L) ? "no value" : value.type === HANDLE ? value.value.kind.handles.name : decode(kindOf(value));
  return badArgument(L, n, `${expected} expected, got ${found}`);
}

export function invalidOption(L: Thread, n: number, option: string): Mistake {
  return badArgument(L, n, `invalid option '${decode(option.slice(0, 40))}'`);
}

/** One byte, as Lua's messages show it. */
export function byteText(byte: string): string {
  return byte >= " " && byte <= "~" ? byte : `<\\${byte.charCodeAt(0)}>`;
}

export function checkAny(L: Thread, n: number): TValue {
  if (n > argumentCount(L)) throw badArgument(L, n, "value expected");
  return argument(L, n);
}

export function checkTable(L: Thread, n: number): Table {
  const value = argument(L, n);
  if (value.type !== TABLE) throw wrongType(L, n, "table");
  return value.value;
}

export function checkFunction(L: Thread, n: number): TValue {
  if (!isFunction(argument(L, n))) throw wrongType(L, n, "function");
  return argument(L, n);
}

/** Gives bytes. */
export function checkString(L: Thread, n: number, fallback?: string): string {
  const bytes = isAbsent(L, n) ? fallback : bytesOf(argument(L, n));
  if (bytes === undefined) throw wrongType(L, n, "string");
  return bytes;
}

export function checkNumber(L: Thread, n: number, fallback?: number): number {
  const value = argument(L, n);
  if (value.type === INTEGER || value.type === FLOAT) return value.value;
  const number = value.type === NIL ? fallback : toFloat(value);
  if (number === undefined) throw wrongType(L, n, "number");
  return number;
}

/** With all its 64 bits. */
export function checkLong(L: Thread, n: number, fallback?: Integer): Integer {
  const value = argument(L, n);
  if (value.type === INTEGER) return value.value;
  const number = value.type === NIL ? fallback : toInteger(value);
  if (number !== undefined) return number;
  if (toFloat(value) === undefined) throw wrongType(L, n, "number");
  throw badArgument(L, n, "number has no integer representation");
}

/** For a count or a position. One beyond 2^53 is rounded. */
export function checkInteger(L: Thread, n: number, fallback?: number): number {
  const whole = checkLong(L, n, fallback);
  return typeof whole === "number" ? whole : Number(whole);
}

/** A position in a string, where a negative one counts from the end. */
export function checkPosition(L: Thread, n: number, length: number, fallback?: number): number {
  const position = checkInteger(L, n, fallback);
  return position >= 0 ? position : Math.max(0, length + position + 1);
}

/** A native may push 8 values without asking. */
export function reserve(L: Thread, count: number, refusal = "stack overflow (too many results)"): void {
  if (!trySlots(L, count + 1)) throw new Mistake(refusal);
  L.ci.top = Math.max(L.ci.top, L.top + count);
  charge(count);
}

export function pushString(L: Thread, bytes: string): number {
  return push(L, stringValue(bytes));
}
