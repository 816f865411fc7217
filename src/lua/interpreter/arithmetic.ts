import { pow } from "../../grid/portable-math.ts";
import { charge } from "../meter.ts";
import { toFloat, toInteger } from "../numbers/conversion.ts";
import * as integers from "../numbers/integers.ts";
import type { Integer } from "../numbers/integers.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { float, integer, isInteger, type Slot, store, type Thread, type TValue } from "../vm.ts";
import { fail, failOnType, variableOf } from "./errors.ts";
import { OP } from "./instruction.ts";
import { callBinary } from "./metamethods.ts";

/** In the order of the opcodes, from `ADD`. */
const EVENTS = "add sub mul mod pow div idiv band bor bxor shl shr unm bnot"
  .split(" ")
  .map((name) => new FieldCache(`__${name}`));

/** Any arithmetic or bitwise operation, on any operands. A unary one has the same operand twice. */
export function operate(L: Thread, op: number, a: TValue, b: TValue, to: Slot): void {
  if (isInteger(a) && b.value === 0 && isInteger(b) && (op === OP.MOD || op === OP.IDIV)) {
    fail(L, op === OP.MOD ? "attempt to perform 'n%0'" : "attempt to divide by zero");
  }
  store(to, calculate(op, a, b) ?? callBinary(L, EVENTS[op - OP.ADD]!, a, b) ?? refuse(L, op, a, b));
}

/** Nothing unless the operands are numbers that suit the operation, or strings that spell such. */
export function calculate(op: number, a: TValue, b: TValue): TValue | undefined {
  if (isInteger(a) && isInteger(b) && op !== OP.POW && op !== OP.DIV) return onIntegers(op, a.value, b.value);
  if (isBitwise(op)) {
    const x = toInteger(a);
    const y = x === undefined ? undefined : toInteger(b);
    return x === undefined || y === undefined ? undefined : onIntegers(op, x, y);
  }
  const x = toFloat(a);
  const y = x === undefined ? undefined : toFloat(b);
  return x === undefined || y === undefined ? undefined : float(onFloats(op, x, y));
}

function isBitwise(op: number): boolean {
  return op >= OP.BAND && op !== OP.UNM;
}

function onIntegers(op: number, a: Integer, b: Integer): TValue {
  const isBig = typeof a !== "number" || typeof b !== "number";
  charge(isBig && (op === OP.MOD || op === OP.IDIV) ? 24 : isBig ? 6 : 2);
  switch (op) {
    case OP.ADD:
      return integer(integers.add(a, b));
    case OP.SUB:
      return integer(integers.subtract(a, b));
    case OP.MUL:
      return integer(integers.multiply(a, b));
    case OP.MOD:
      return integer(integers.modulo(a, b));
    case OP.IDIV:
      return integer(integers.divide(a, b));
    case OP.BAND:
      return integer(integers.and(a, b));
    case OP.BOR:
      return integer(integers.or(a, b));
    case OP.BXOR:
      return integer(integers.xor(a, b));
    case OP.SHL:
      return integer(integers.shiftLeft(a, b));
    case OP.SHR:
      return integer(integers.shiftRight(a, b));
    case OP.UNM:
      return integer(integers.subtract(0, a));
    default:
      return integer(integers.xor(a, -1));
  }
}

function onFloats(op: number, a: number, b: number): number {
  switch (op) {
    case OP.ADD:
      return a + b;
    case OP.SUB:
      return a - b;
    case OP.MUL:
      return a * b;
    case OP.MOD: {
      // It takes longer the further apart the two are.
      charge(Math.abs(a) > 1e18 * Math.abs(b) ? 400 : 4);
      const rest = a % b;
      return rest * b < 0 ? rest + b : rest;
    }
    case OP.POW:
      if (b !== 2 && b !== 0.5) charge(60);
      return pow(a, b);
    case OP.DIV:
      return a / b;
    case OP.IDIV:
      return Math.floor(a / b);
    default:
      return -a;
  }
}

function refuse(L: Thread, op: number, a: TValue, b: TValue): never {
  const culprit = toFloat(a) === undefined ? a : b;
  if (!isBitwise(op)) failOnType(L, culprit, "perform arithmetic on");
  if (toFloat(culprit) === undefined) failOnType(L, culprit, "perform bitwise operation on");
  return fail(L, `number${variableOf(L, toInteger(a) === undefined ? a : b)} has no integer representation`);
}
