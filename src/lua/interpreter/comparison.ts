import { charge } from "../meter.ts";
import { toInteger } from "../numbers/conversion.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { isFalse, isNumber, NEGATES, STRING, TABLE, type Thread, type TValue } from "../vm.ts";
import { fail, kindOf } from "./errors.ts";
import { callBinary } from "./metamethods.ts";

const EQ = new FieldCache("__eq");
const LT = new FieldCache("__lt");
const LE = new FieldCache("__le");

// JavaScript compares a bigint with a number exactly, as Lua does an integer with a float.

export function rawEquals(a: TValue, b: TValue): boolean {
  if (a.type === STRING) {
    if (b.type !== STRING) return false;
    charge(Math.min(a.value.hash.length, b.value.hash.length) >> 6);
    return a.value.hash === b.value.hash;
  }
  if (a.type === b.type) return a.value === b.value;
  // At most one of them is a float.
  return isNumber(a) && isNumber(b) && toInteger(a) === toInteger(b);
}

export function equals(L: Thread, a: TValue, b: TValue): boolean {
  if (a.type !== TABLE || b.type !== TABLE || a.value === b.value) return rawEquals(a, b);
  const result = callBinary(L, EQ, a, b);
  return result !== undefined && !isFalse(result);
}

export function lessThan(L: Thread, a: TValue, b: TValue): boolean {
  if (isNumber(a) && isNumber(b)) return a.value < b.value;
  if (a.type === STRING && b.type === STRING) return precedes(a.value.hash, b.value.hash);
  return !isFalse(callBinary(L, LT, a, b) ?? refuse(L, a, b));
}

export function lessOrEqual(L: Thread, a: TValue, b: TValue): boolean {
  if (isNumber(a) && isNumber(b)) return a.value <= b.value;
  if (a.type === STRING && b.type === STRING) return !precedes(b.value.hash, a.value.hash);
  const result = callBinary(L, LE, a, b);
  if (result !== undefined) return !isFalse(result);
  // The mark is for `finishOp`, should the metamethod yield.
  L.ci.callstatus |= NEGATES;
  const reversed = callBinary(L, LT, b, a);
  L.ci.callstatus &= ~NEGATES;
  return isFalse(reversed ?? refuse(L, a, b));
}

function precedes(a: string, b: string): boolean {
  charge(2 + (Math.min(a.length, b.length) >> 4));
  return a < b;
}

function refuse(L: Thread, a: TValue, b: TValue): never {
  const [first, second] = [kindOf(a), kindOf(b)];
  return fail(L, `attempt to compare ${first === second ? `two ${first} values` : `${first} with ${second}`}`);
}
