import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { decode, stringValue } from "../strings.ts";
import {
  HANDLE,
  isFunction,
  lapi,
  ldebug,
  lstring,
  lvm,
  NATIVE,
  nativeValue,
  NIL,
  nil,
  push,
  slot,
  TABLE,
  type Table,
  type Thread,
  type TValue,
  typeName,
} from "../vm.ts";
import { bytesOf } from "./tostring.ts";

export type Library = Readonly<Record<string, TValue>>;

export function natives(functions: Readonly<Record<string, (L: Thread) => number>>): Library {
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
  const name = L.ci.func.type === NATIVE ? L.ci.func.value.name : "?";
  const isMethod = calledAs(L)?.kind === "method";
  if (isMethod && n === 1) return new Mistake(`calling '${name}' on bad self (${problem})`);
  return new Mistake(`bad argument #${isMethod ? n - 1 : n} to '${name}' (${problem})`);
}

/** How the caller's code names the function of a frame. In bytes. */
export function calledAs(L: Thread, frame = L.ci): { kind: string; name: string } | undefined {
  const found = ldebug.getfuncname(L, frame);
  return found
    ? { kind: lstring.luaS_hash(found.funcname), name: lstring.luaS_hash(found.name.subarray(0, 200)) }
    : undefined;
}

export function wrongType(L: Thread, n: number, expected: string): Mistake {
  const value = argument(L, n);
  const found =
    n > argumentCount(L) ? "no value" : value.type === HANDLE ? value.value.kind.handles.name : typeName(value);
  return badArgument(L, n, `${expected} expected, got ${found}`);
}

export function invalidOption(L: Thread, n: number, option: string): Mistake {
  return badArgument(L, n, `invalid option '${decode(option.slice(0, 40))}'`);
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
  const number = value.type === NIL ? (fallback ?? false) : lvm.tonumber(value);
  if (number === false) throw wrongType(L, n, "number");
  return number;
}

export function checkInteger(L: Thread, n: number, fallback?: number): number {
  const value = argument(L, n);
  const number = value.type === NIL ? (fallback ?? false) : lvm.tointeger(value);
  if (number !== false) return number | 0;
  if (lvm.tonumber(value) === false) throw wrongType(L, n, "number");
  throw badArgument(L, n, "number has no integer representation");
}

/** A position in a string, where a negative one counts from the end. */
export function checkPosition(L: Thread, n: number, length: number, fallback?: number): number {
  const position = checkInteger(L, n, fallback);
  return position >= 0 ? position : Math.max(0, length + position + 1);
}

/** A native may push 20 values without asking. */
export function reserve(L: Thread, count: number): void {
  if (!lapi.lua_checkstack(L, count + 1)) throw new Mistake("too many results");
  charge(count);
}

export function pushString(L: Thread, bytes: string): number {
  return push(L, stringValue(bytes));
}
