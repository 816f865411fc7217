import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { lowHalf } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { boolean, integer, type Thread } from "../vm.ts";
import { argumentCount, badArgument, checkInteger, checkLong, natives } from "./arguments.ts";

/** Lua 5.2's library. It takes the low 32 bits of each argument, and its results are never negative. */
export const BIT32 = natives({
  arshift(L) {
    const bits = checkBits(L, 1);
    const places = checkInteger(L, 2);
    return pushBits(L, places < 0 ? shiftLeft(bits, -places) : bits >> Math.min(places, 31));
  },
  band: (L) => pushBits(L, fold(L, -1, and)),
  bnot: (L) => pushBits(L, ~checkBits(L, 1)),
  bor: (L) => pushBits(L, fold(L, 0, or)),
  btest: (L) => push(L, boolean(fold(L, -1, and) !== 0)),
  bxor: (L) => pushBits(L, fold(L, 0, xor)),
  extract: (L) => pushBits(L, (checkBits(L, 1) & checkField(L, 2)) >>> checkInteger(L, 2)),
  lrotate: (L) => rotateLeft(L, checkBits(L, 2)),
  lshift: (L) => shift(L, checkInteger(L, 2)),
  replace(L) {
    const bits = checkBits(L, 1);
    const value = checkBits(L, 2);
    const field = checkField(L, 3);
    return pushBits(L, (bits & ~field) | ((value << checkInteger(L, 3)) & field));
  },
  rrotate: (L) => rotateLeft(L, -checkBits(L, 2)),
  rshift: (L) => shift(L, -checkInteger(L, 2)),
});

function checkBits(L: Thread, n: number): number {
  return lowHalf(checkLong(L, n));
}

/** Reads a first bit and a width, and gives their mask. */
function checkField(L: Thread, n: number): number {
  const first = checkInteger(L, n);
  const width = checkInteger(L, n + 1, 1);
  if (first < 0) throw badArgument(L, n, "field cannot be negative");
  if (width <= 0) throw badArgument(L, n + 1, "width must be positive");
  if (first + width > 32) throw new Mistake("trying to access non-existent bits");
  return (-1 >>> (32 - width)) << first;
}

function pushBits(L: Thread, bits: number): number {
  return push(L, integer(bits >>> 0));
}

function fold(L: Thread, start: number, combine: (a: number, b: number) => number): number {
  const count = argumentCount(L);
  charge(count);
  let bits = start;
  for (let n = 1; n <= count; n++) bits = combine(bits, checkBits(L, n));
  return bits;
}

function and(a: number, b: number): number {
  return a & b;
}

function or(a: number, b: number): number {
  return a | b;
}

function xor(a: number, b: number): number {
  return a ^ b;
}

function shift(L: Thread, places: number): number {
  return pushBits(L, shiftLeft(checkBits(L, 1), places));
}

/** To the right if `places` is negative. */
function shiftLeft(bits: number, places: number): number {
  if (Math.abs(places) >= 32) return 0;
  return places < 0 ? bits >>> -places : bits << places;
}

/** JavaScript takes the count of a shift modulo 32, as a rotation needs. */
function rotateLeft(L: Thread, places: number): number {
  const bits = checkBits(L, 1);
  return pushBits(L, (bits << places) | (bits >>> -places));
}
